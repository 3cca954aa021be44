"""The coach's advice in one sentence with its winning chances, and whom those are against."""

from dicecup.coach.advice import Advice, Analysis
from dicecup.coach.wording import amount, in_words, lies_in_stakes, percent
from dicecup.game.calls import Answer, Challenge, Exact
from dicecup.words import Message


def reason(analysis: Analysis, best: Advice | None, rival: Advice | None) -> Message:
    view = analysis.view
    if view.bid is None:
        return _compared(analysis, best, rival) if best else Message("coach.reason.no_bid")
    bid, true = in_words(view, view.bid), percent(analysis.chance_true(view.bid))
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
    if isinstance(call, Challenge) and call.back > 1:
        stake = amount(view.rules, call.stake)
        return Message("coach.reason.serial", back=call.back, stake=stake, win=win)
    if isinstance(call, Challenge) and call.stake > 1:
        return Message("coach.reason.stake", bid=bid, true=true, win=win, stake=call.stake)
    return _compared(analysis, best, rival)


def assumption(analysis: Analysis) -> Message:
    return Message("coach.assumes.book" if analysis.trust >= 0.5 else "coach.assumes.hard")


def _compared(analysis: Analysis, best: Advice, rival: Advice | None) -> Message:
    view = analysis.view
    call, win = in_words(view, best.call), percent(best.win_chance)
    if rival is None:
        return Message("coach.reason.alone", call=call, win=win)
    return Message(
        "coach.reason.stakes" if lies_in_stakes(view, best, rival) else "coach.reason.against",
        call=call,
        win=win,
        rival=in_words(view, rival.call),
        other=percent(rival.win_chance),
        gain=amount(view.rules, best.margin - rival.margin),
    )
