"""The coach's advice in one sentence with numbers, and what those numbers assume."""

from dicecup.coach.advice import Advice, Analysis
from dicecup.coach.wording import in_words, is_bluff, percent
from dicecup.game.calls import Answer, Bid, Challenge, Exact
from dicecup.game.round import MEMORY
from dicecup.odds.chances import held
from dicecup.words import Message


def reason(analysis: Analysis) -> Message:
    view, best = analysis.view, analysis.best
    if best is not None and isinstance(best.call, Bid):
        return _for_raise(analysis, best, best.call)
    if view.bid is None:
        return Message("coach.reason.no_bid")
    bid, true = in_words(analysis, view.bid), percent(analysis.chance_true(view.bid))
    if best is None:
        if analysis.silence is None:
            return Message("coach.reason.watch", bid=bid, true=true)
        win, other = percent(analysis.silence.win_chance), percent(analysis.advice[0].win_chance)
        return Message("coach.reason.wait", bid=bid, true=true, win=win, other=other)
    call, win = best.call, percent(best.win_chance)
    if isinstance(call, Answer):
        return Message(f"coach.reason.{call}", bid=bid, true=true, win=win)
    if isinstance(call, Exact):
        return Message("coach.reason.exact", bid=bid, win=win)
    assert isinstance(call, Challenge)
    if call.back > 1:
        return Message("coach.reason.serial", back=call.back, stake=call.stake, win=win)
    if call.stake > 1:
        return Message("coach.reason.stake", bid=bid, true=true, win=win, stake=call.stake)
    rival = next((advice for advice in analysis.advice if isinstance(advice.call, Bid)), None)
    if rival is None:
        return Message("coach.reason.challenge_only", bid=bid, true=true, win=win)
    kind = "cheaper" if rival.win_chance > best.win_chance else "challenge"
    raise_, other = in_words(analysis, rival.call), percent(rival.win_chance)
    return Message(f"coach.reason.{kind}", bid=bid, true=true, win=win, call=raise_, other=other)


def assumption(analysis: Analysis) -> Message:
    if analysis.trust >= 0.5:
        return Message("coach.assumes.book")
    seen = sum(not round_.aloud for round_ in analysis.view.past[-MEMORY:])
    return Message("coach.assumes.past", count=seen) if seen else Message("coach.assumes.strangers")


def _for_raise(analysis: Analysis, best: Advice, bid: Bid) -> Message:
    facts: dict[str, int | Message] = {
        "call": in_words(analysis, bid),
        "held": held(analysis.view, bid),
        "true": percent(analysis.chance_true(bid)),
        "win": percent(best.win_chance),
    }
    if is_bluff(analysis, bid):
        return Message("coach.reason.bluff", **facts)
    for advice in analysis.advice:
        if isinstance(advice.call, Challenge):
            kind = "raise_gains" if advice.win_chance > best.win_chance else "raise"
            return Message(f"coach.reason.{kind}", **facts, other=percent(advice.win_chance))
    return Message("coach.reason.open", **facts)
