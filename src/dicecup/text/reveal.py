"""The reveal and the end of a game, in words."""

from collections.abc import Callable, Sequence

from dicecup.game.calls import call_in_words, dice_in_words
from dicecup.game.outcome import Showdown
from dicecup.game.round import Round
from dicecup.game.score import Score
from dicecup.game.wager import Wager
from dicecup.words import Message, Param, listing, sentences

_MOST_SPELT_OUT = 2  # of the true bids that a serial challenger pays for; more are counted


def count_in_words(round_: Round, showdown: Showdown | None = None) -> Message:
    """Say the sum behind a showdown, by default the standing bid's: "4 fives + 2 wilds = 6."."""
    outcome = round_.outcome
    assert outcome is not None
    showdown = showdown or outcome.showdowns[0]
    face = showdown.bid.face
    dice = [die for cup in round_.hands for die in cup]
    natural = dice.count(face)
    wilds = dice.count(1) if showdown.wild and face != 1 else 0
    house = showdown.count - natural - wilds
    terms = dice_in_words(natural, face, ravens=round_.rules.ravens)
    if not wilds and not house:
        return Message("reveal.only", dice=terms)
    if wilds:
        terms = Message("reveal.plus_wilds", terms=terms, count=wilds)
    if house:
        code = "reveal.plus_house" if house > 0 else "reveal.minus_house"
        terms = Message(code, terms=terms, count=abs(house))
    return Message("reveal.sum", terms=terms, total=showdown.count)


def verdict_in_words(round_: Round, showdown: Showdown | None = None) -> Message:
    outcome = round_.outcome
    assert outcome is not None
    if outcome.exact:
        return Message("reveal.exact_right" if outcome.loser is None else "reveal.exact_wrong")
    showdown = showdown or outcome.showdowns[0]
    true = showdown.count >= showdown.bid.count
    if outcome.surrendered:
        return Message("reveal.would_stand" if true else "reveal.would_fail")
    return Message("reveal.stands" if true else "reveal.fails")


def _penalties(count: int) -> Message:
    return Message("penalties", count=count)


def penalties_in_words(
    round_: Round, names: Sequence[Param], unit: Callable[[int], Message] = _penalties
) -> list[Message]:
    """Return a line for each person who pays, with the reason unless it is obvious.

    `unit` words a number of penalties, where the table has its own.
    """
    outcome, rules, wager = round_.outcome, round_.rules, round_.bidding.wager
    assert outcome is not None
    if outcome.loser is None:
        return rules.scorer.exact_in_words(outcome, names)
    simple = wager == Wager(wager.named, doubles=min(wager.doubles, 1))
    plain = simple and len(outcome.showdowns) == 1 and outcome.stake == wager.stake
    lines = []
    for seat in dict.fromkeys(showdown.loser for showdown in outcome.showdowns):
        assert seat is not None
        line = [rules.scorer.cost_in_words(outcome, seat, names, unit(outcome.penalties[seat]))]
        if not plain:
            lost = [showdown for showdown in outcome.showdowns if showdown.loser == seat]
            if len(lost) > _MOST_SPELT_OUT and seat == outcome.caller:
                line.append(Message("why.true_bids", bids=len(lost)))
            else:
                line += [_why_lost(round_, showdown, names) for showdown in lost]
            line += _why_so_much(wager)
        lines.append(sentences(*line))
    return lines


def _why_lost(round_: Round, showdown: Showdown, names: Sequence[Param]) -> Message:
    wager = round_.bidding.wager
    if wager.surrendered:
        return Message("why.surrendered", stake=wager._replace(surrendered=False).stake)
    bid = call_in_words(showdown.bid, ravens=round_.rules.ravens)
    if showdown.loser == showdown.bidder:
        why = Message("why.false_bid", bid=bid, found=showdown.count)
    else:
        why = Message("why.true_bid", name=names[showdown.bidder], bid=bid, found=showdown.count)
    return why if showdown.stake == wager.stake else sentences(why, Message("why.wide_miss"))


def _why_so_much(wager: Wager) -> list[Message]:
    """Say how the stake grew from what was named, if it did."""
    steps = []
    if wager.bounces:
        steps.append(Message("stake.bounces", count=wager.bounces))
    if wager.cut_in:
        steps.append(Message("stake.cut_in"))
    if wager.doubles:
        steps.append(Message("stake.doubles", count=wager.doubles, factor=2**wager.doubles))
    return [Message("stake.grew", named=wager.named, steps=listing(*steps))] if steps else []


def correction_in_words(
    before: Round, after: Round, names: Sequence[Param], unit: Callable[[int], Message]
) -> Message:
    """Say what differs between two entries of a round's ending, and what it now costs."""

    def parts(round_: Round) -> dict[str, Param]:
        outcome = round_.outcome
        assert outcome is not None
        bids = (call_in_words(each.bid, ravens=round_.rules.ravens) for each in outcome.showdowns)
        return {
            "bid": listing(*bids),
            "bidder": listing(*(names[each.bidder] for each in outcome.showdowns)),
            "caller": names[outcome.caller],
            "stake": round_.bidding.stake,
        }

    old, new = parts(before), parts(after)
    changes = [Message(f"fixed.{k}", old=old[k], new=new[k]) for k in old if old[k] != new[k]]
    outcome = after.outcome
    assert outcome is not None
    costs = [
        after.rules.scorer.cost_in_words(outcome, seat, names, unit(penalty))
        for seat, penalty in enumerate(outcome.penalties)
        if penalty
    ]
    return sentences(*(changes or [count_in_words(after), verdict_in_words(after)]), *costs)


def sitting_out_in_words(round_: Round, names: Sequence[Param]) -> Message | None:
    """Say who has no cup in this round, at a table where people may sit out."""
    absent = [name for name, cup in zip(names, round_.hands, strict=False) if not cup]
    if not absent or not round_.rules.scorer.drop_in:
        return None
    return Message("reveal.sitting_out", names=listing(*absent))


def result_in_words(score: Score, names: Sequence[Param]) -> Message:
    """Say how a finished game ended."""
    winners = [names[seat] for seat in score.winners]
    resigned = [names[seat] for seat in sorted(score.resigned)]
    return score.rules.scorer.result_in_words(score.points, winners, resigned)
