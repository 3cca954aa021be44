"""Rounds bid out loud: entering the challenge, confirming it, and correcting a slip."""

from contextlib import suppress
from dataclasses import replace

from dicecup.game.errors import BadDeal
from dicecup.game.round import Round
from dicecup.table import play
from dicecup.table.commands import Shout
from dicecup.table.events import Corrected
from dicecup.table.phases import (
    Calling,
    Confirming,
    InRound,
    Over,
    Revealing,
    Scoresheet,
    Shouting,
)
from dicecup.table.state import Table
from dicecup.words import Refusal


def shout(table: Table, seat: int, command: Shout) -> Table:
    if isinstance(phase := table.phase, Confirming):
        raise Refusal("already_claimed")
    if not isinstance(phase, Shouting):
        raise Refusal("not_aloud")
    claim = _ended(phase.deal.round, command)
    table = table.moved(Confirming(phase.sheet, phase.deal, claim, table.seats[seat].id))
    # Entering it counts as confirming it, for the two whom it concerns.
    return (
        replace(table, answered=frozenset({seat} & _parties(claim))) if command.confirms else table
    )


def may_confirm(table: Table, seat: int) -> bool:
    """The bidder and the challenger may; so may anyone else, in place of one who is away."""
    if not isinstance(phase := table.phase, Confirming) or seat in table.answered:
        return False
    two = _parties(phase.claim)
    return seat in two or len(_away(table, two)) > len(table.answered - two)


def unconfirmed(table: Table, phase: Confirming) -> set[int]:
    """Whose confirmation is missing. Two different people always give theirs."""
    two = _parties(phase.claim)
    vouched_for = sorted(_away(table, two))[: len(table.answered - two)]
    return two - table.answered - set(vouched_for)


def confirm(table: Table, seat: int, agree: bool) -> Table:
    allowed = may_confirm(table, seat) or (not agree and seat in table.answered)
    if not (isinstance(phase := table.phase, Confirming) and allowed):
        raise Refusal("nothing_to_confirm")
    if not agree:
        return drop_claim(table, phase).telling("claim_rejected", name=table.seats[seat].name)
    return replace(table, answered=table.answered | {seat})


def may_withdraw(table: Table, seat: int) -> bool:
    return isinstance(table.phase, Confirming) and table.phase.entered_by == table.seats[seat].id


def withdraw(table: Table, seat: int) -> Table:
    if not (isinstance(phase := table.phase, Confirming) and may_withdraw(table, seat)):
        raise Refusal("nothing_to_withdraw")
    return drop_claim(table, phase).telling("claim_withdrawn", name=table.seats[seat].name)


def drop_claim(table: Table, phase: Confirming) -> Table:
    return table.moved(Shouting(phase.sheet, phase.deal, draft=phase.claim))


def correctors(table: Table) -> list[int]:
    """Who may correct the last round: its own players, and the host."""
    sheet = table.sheet
    if sheet is None or sheet.last is None or not (round_ := sheet.last.deal.round).aloud:
        return []
    if isinstance(table.phase, Calling):
        return []  # its bids would be lost with the change of opener
    before = sheet.last.score_before
    if (sheet.score.resigned, sheet.score.tiebreak) != (before.resigned, before.tiebreak):
        return []  # someone has since acted on the result
    cups = zip(table.seats, round_.hands, strict=False)
    if not table.rules.scorer.drop_in and any(cup and holder.left for holder, cup in cups):
        return []  # it could bring an empty seat back into the game
    return [seat for seat in range(len(table.seats)) if seat in (table.host, *_makers(round_))]


def correct(table: Table, seat: int, command: Shout) -> Table:
    if not ((sheet := table.sheet) and (last := sheet.last) and seat in correctors(table)):
        raise Refusal("cannot_correct")
    entered = last.deal.round
    round_ = _ended(last.score_before.deal(entered.hands), command)
    if round_ == entered:
        return table
    if _makers(round_) != _makers(entered) and seat != table.host:
        raise Refusal("host_corrects_players")
    score = play.with_newcomers(last.score_before.after(round_), len(sheet.score.points))
    sheet = replace(
        sheet,
        score=score.stop() if sheet.score.stopped else score,
        last=replace(last, deal=replace(last.deal, round=round_), corrected=True),
    )
    corrected = Corrected(table.game, last.number, round_)
    table = table.telling("corrected", name=table.seats[seat].name)
    return table.moved(_going_on(table, sheet), corrected)


def _going_on(table: Table, sheet: Scoresheet) -> Shouting | Revealing | Over:
    # People may already be shouting over the next cups, so keep those if they still fit.
    with suppress(BadDeal):
        if isinstance(phase := table.phase, InRound):
            round_ = sheet.score.deal(phase.deal.round.hands)
            return Shouting(sheet, replace(phase.deal, round=round_), _entry(phase))
    sheet = play.after_resignations(table, sheet)
    return Over(sheet) if sheet.score.stopped else Revealing(sheet)


def _entry(phase: InRound) -> Round | None:
    if isinstance(phase, Confirming):
        return phase.claim
    return phase.draft if isinstance(phase, Shouting) else None


def _parties(round_: Round) -> set[int]:
    """The maker of the standing bid, and whoever challenged it."""
    outcome = round_.outcome
    return {outcome.bidder, outcome.caller} if outcome else set()


def _makers(round_: Round) -> set[int]:
    """Those two, and the makers of the earlier bids in a serial kill."""
    return {move.seat for move in round_.moves}


def _away(table: Table, two: set[int]) -> set[int]:
    return {seat for seat in two - table.answered if not table.seats[seat].attentive}


def _ended(round_: Round, said: Shout) -> Round:
    return round_.shout(
        said.bid,
        said.bidder,
        said.call,
        said.caller,
        wild=said.wild,
        earlier=[(bid["seat"], bid["call"]) for bid in said.earlier],
        bounces=said.bounces,
        cut_in=said.cut_in,
        answers=said.answers or ["double"] * said.doubled,
    )
