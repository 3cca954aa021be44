"""Rounds bid out loud: entering the challenge, confirming it, and correcting a slip."""

from dataclasses import replace

from dicecup.game.errors import BadDeal
from dicecup.game.round import Outcome, Round
from dicecup.table import play
from dicecup.table.commands import Shout
from dicecup.table.state import Moment, Table
from dicecup.words import Refusal


def shout(table: Table, seat: int, command: Shout) -> Table:
    if table.deal is None or not table.deal.aloud:
        raise Refusal("not_aloud")
    if table.claim is not None:
        raise Refusal("already_claimed")
    table = table.moved(claim=_ended(table.deal.round, command))
    # Entering it counts as confirming it, for the two whom it concerns.
    return confirm(table, seat, agree=True) if seat in parties(table.claim) else table


def parties(round_: Round | None) -> set[int]:
    outcome: Outcome | None = round_.outcome if round_ else None
    return {outcome.bidder, outcome.caller} if outcome else set()


def may_confirm(table: Table, seat: int) -> bool:
    """The bidder and the challenger may; so may anyone else, in place of one who is away."""
    two = parties(table.claim)
    if not two or seat in table.answered:
        return False
    return seat in two or len(_away(table, two)) > len(table.answered - two)


def unconfirmed(table: Table) -> set[int]:
    """Whose confirmation is missing. Two different people always give theirs."""
    two = parties(table.claim)
    vouched_for = sorted(_away(table, two))[: len(table.answered - two)]
    return two - table.answered - set(vouched_for)


def confirm(table: Table, seat: int, agree: bool) -> Table:
    if not may_confirm(table, seat) and (agree or seat not in table.answered or not table.claim):
        raise Refusal("nothing_to_confirm")
    if not agree:
        return table.moved(claim=None).telling("claim_rejected", name=table.seats[seat].name)
    return replace(table, answered=table.answered | {seat})


def may_correct(table: Table, seat: int) -> bool:
    reveal, score = table.reveal, table.score
    if reveal is None or score is None or not reveal.deal.aloud:
        return False
    before = reveal.score_before
    if (score.resigned, score.tiebreak) != (before.resigned, before.tiebreak):
        return False  # someone has since acted on the result
    return seat == table.host or seat in parties(reveal.deal.round)


def correct(table: Table, seat: int, command: Shout, moment: Moment) -> Table:
    if not may_correct(table, seat):
        raise Refusal("cannot_correct")
    assert table.reveal is not None and table.score is not None
    before, dealt = table.reveal.score_before, table.reveal.deal
    round_ = _ended(before.deal(dealt.round.hands), command)
    score = play.seating_all(before.after(round_), len(table.score.points))
    table = table.moved(
        score=score.stop() if table.score.stopped else score,
        reveal=replace(table.reveal, deal=replace(dealt, round=round_), corrected=True),
        claim=None,
    ).telling("corrected", name=table.seats[seat].name)
    assert table.score is not None
    if table.deal is not None and table.deal.aloud:
        try:  # people are already shouting over the new cups, so keep those if they still fit
            fresh = table.score.deal(table.deal.round.hands)
        except BadDeal:
            pass
        else:
            return replace(table, deal=replace(table.deal, round=fresh))
    return replace(table, phase="over" if table.score.stopped else "reveal", deal=None)


def _away(table: Table, two: set[int]) -> set[int]:
    return {seat for seat in two - table.answered if not table.seats[seat].present}


def _ended(round_: Round, said: Shout) -> Round:
    return round_.shout(
        said.bid, said.bidder, said.call, said.caller, wild=said.wild, doubled=said.doubled
    )
