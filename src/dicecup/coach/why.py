"""The coach's advice in a player's words, without its percentages.

Each sentence is chosen by testing the facts that it states, so it is always true of the position.
"""

from dicecup.coach.advice import Advice, Analysis
from dicecup.game.calls import Accept, Bid, Call, Challenge, Double, Exact
from dicecup.game.counting import all_different, count_cup
from dicecup.game.round import View
from dicecup.odds.chances import held, unseen_rolls
from dicecup.words import Message, Param, sentences


def why(analysis: Analysis) -> Message:
    """Return the case for the best call, or for saying nothing."""
    if analysis.best is None:
        return _say("wait" if analysis.silence else "watch")
    return case_for(analysis, analysis.best)


def case_for(analysis: Analysis, advice: Advice) -> Message:
    view, call = analysis.view, advice.call
    if isinstance(call, Bid):
        main = _for_bid(analysis, call)
        return sentences(main, _say("reverse")) if call.reverse else main
    assert view.bid is not None
    if isinstance(call, Exact):
        return _say("exact", **_facts(view, view.bid))
    if not isinstance(call, Challenge):
        return _for_answer(analysis, call, advice.win_chance)
    parts = [_for_challenge(analysis, view.bid)]
    if call.back > 1:
        parts.append(_say("serial", back=call.back))
    if call.stake > 1 and advice.margin > 0:
        parts.append(_say("stake_up", stake=call.stake))
    elif call.stake == 1 < view.rules.max_stake and advice.margin < 0:
        parts.append(_say("stake_down"))
    return sentences(*parts)


def _for_bid(analysis: Analysis, bid: Bid) -> Message:
    view, facts = analysis.view, _facts(analysis.view, bid)
    own, ones, wild = held(view, bid), view.hand.count(1), view.bidding.wild_after(bid)
    if view.wild and not wild and not ones:
        return _say("no_ones", ones=_face(view, 1))
    if own >= bid.count:
        return _say("safe", **facts)
    if view.rules.all_different == "zero" and all_different(view.hand):
        return _say("void", **facts)
    longest = own > 0 and all(count_cup(view.rules, view.hand, f, wild) <= own for f in view.hand)
    if view.wild and not wild and longest:
        return _say("without_wilds", **facts)
    if wild and not view.wild and ones and own:
        return _say("wilds_back", **facts)
    if _is_cornered(analysis):
        return _say("cornered")
    others = [call for seat, call in view.moves if seat != view.seat and isinstance(call, Bid)]
    if any(call.face == bid.face for call in others):
        return _say("follow" if own else "follow_empty", **facts)
    return _say("longest" if longest else "disguise" if own else "bluff", **facts)


def _is_cornered(analysis: Analysis) -> bool:
    """Return whether the standing bid is probably true, and every raise probably false."""
    view = analysis.view
    if view.bid is None or analysis.chance_true(view.bid) <= 0.5:
        return False
    raises = (call for call in view.legal_calls() if isinstance(call, Bid))
    return all(analysis.chance_true(bid) < 0.5 for bid in raises)


def _for_challenge(analysis: Analysis, bid: Bid) -> Message:
    view, facts = analysis.view, _facts(analysis.view, bid)
    true = analysis.chance_true(bid)
    if true == 0:
        return _say("impossible", **facts)
    if true < 0.5:
        too_many = bid.count - held(view, bid) > round(_others_average(view, bid), 1)
        return _say("too_many", **facts) if too_many else _say("smells")
    if not any(isinstance(call, Bid) for call in view.legal_calls()):
        return _say("no_raise" if view.turn == view.seat else "least_bad")
    return _say("no_good_raise" if _is_cornered(analysis) else "least_bad")


def _for_answer(analysis: Analysis, call: Call, win_chance: float) -> Message:
    view = analysis.view
    assert view.bid is not None
    if isinstance(call, Double):
        proved = view.bidding.bidder == view.seat and analysis.chance_true(view.bid) == 1
        return _say("double_sure" if proved else "double" if win_chance > 0.5 else "double_bluff")
    if isinstance(call, Accept):
        return _say("accept", stake=view.bidding.stake)
    cost = view.bidding.stake_if(call, view.seat)
    return _say("surrender", cost=cost, stake=view.bidding.stake)


def _facts(view: View, bid: Bid) -> dict[str, Param]:
    own = held(view, bid)
    return {
        "face": _face(view, bid.face),
        "held": own,
        "need": bid.count - own,
        "usual": f"{_others_average(view, bid):.1f}",
    }


def _others_average(view: View, bid: Bid) -> float:
    """Return what the other cups add to a bid on average."""
    rolls = unseen_rolls(view, bid)
    return sum(rolls[1:]) / rolls[0]


def _face(view: View, face: int) -> Message:
    return Message("coach.face.raven" if view.rules.ravens and face == 1 else f"coach.face.{face}")


def _say(kind: str, **facts: Param) -> Message:
    return Message(f"coach.why.{kind}", **facts)
