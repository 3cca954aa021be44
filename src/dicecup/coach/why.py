"""Why one call beats another, in a player's words.

Each sentence is chosen by testing the facts that it states, so it is always true of the position.
"""

from fractions import Fraction

from dicecup.bots.heuristics import lowest_raises, unseen_dice
from dicecup.coach.advice import Advice, Analysis, swing
from dicecup.coach.habits import is_longest
from dicecup.coach.wording import amount, dice, in_words, percent
from dicecup.game.calls import FACES, Accept, Bid, Call, Challenge, Double, Exact
from dicecup.game.round import View
from dicecup.odds.chances import chance_true, held, proved, unseen_rolls
from dicecup.words import Message, Param, sentences

_OBVIOUS = 3  # how many calls a player might think of
_CLEAR = 0.02  # of the swing: a smaller lead needs no explaining
_SELDOM = 0.05  # a call with a larger share of the mix is not argued against
_LIKELIER = 0.05
_VARIED = 0.8  # the most that the commonest call may have of a mix that is called varied


def obvious_rival(analysis: Analysis, best: Advice) -> Advice | None:
    """Return the call that looks best by the cup alone, of those clearly worse than `best`."""
    view = analysis.view
    if view.turn != view.seat or view.bidding.challenged:
        return None

    def appeal(bid: Bid) -> tuple[Fraction, int]:
        return chance_true(view, bid), held(view, bid)

    obvious: list[Call] = [*sorted(lowest_raises(view), key=appeal, reverse=True)[:_OBVIOUS]]
    if not isinstance(best.call, Bid):
        del obvious[1:]
    elif view.bid:
        obvious.insert(0 if chance_true(view, view.bid) < 0.5 else len(obvious), Challenge())
    limit = best.margin - _CLEAR * swing(view.bidding)
    rivals = (analysis.prices[call] for call in obvious if analysis.mix.get(call, 0) < _SELDOM)
    return next((rival for rival in rivals if rival.margin < limit), None)


def why(analysis: Analysis, best: Advice | None, rival: Advice | None) -> Message:
    """Return the case for `best`, or for saying nothing, and against `rival` if there is one."""
    view = analysis.view
    if best is None:
        return _say("wait" if analysis.silence else "watch")
    call, better = best.call, analysis.better
    if better and best == analysis.best:
        return _say(
            "better",
            call=in_words(view, call),
            better=in_words(view, better.call),
            gain=amount(view.rules, better.margin - best.margin),
            win=percent(better.win_chance),
            other=percent(best.win_chance),
        )
    if isinstance(call, Bid):
        return sentences(*_for_bid(analysis, call, rival))
    assert view.bid is not None
    if isinstance(call, Exact):
        return _say("exact", **_counts(view, view.bid))
    if isinstance(call, Challenge):
        return sentences(*_for_challenge(analysis, best, call, rival))
    return _for_answer(analysis, call, best.win_chance)


def _for_bid(analysis: Analysis, bid: Bid, rival: Advice | None) -> list[Message]:
    if rival is None:
        parts = [_merit(analysis, bid), *[_say("close")] * (max(analysis.mix.values()) < _VARIED)]
    elif isinstance(rival.call, Exact):
        parts = [_say("not_exact", win=percent(rival.win_chance)), _merit(analysis, bid)]
    elif not isinstance(rival.call, Bid):
        parts = [_not_challenge(analysis), _merit(analysis, bid)]
    elif rival.call.unreversed == bid.unreversed:
        parts = [_merit(analysis, bid), *[_say("onward")] * (not bid.reverse)]
    else:
        parts = [_wilds(analysis.view, bid, rival.call) or _over_bid(analysis, bid, rival.call)]
    return [*parts, _say("reverse")] if bid.reverse else parts


def _not_challenge(analysis: Analysis) -> Message:
    view = analysis.view
    assert view.bid is not None
    facts = _chances(analysis, view.bid)
    if proved(view):
        return _say("proved", bid=facts["bid"])
    if analysis.chance_true(view.bid) < 0.5:
        return _say("doubtful", **facts)
    return _say("believe" if chance_true(view, view.bid) < 0.5 else "likely", **facts)


def _merit(analysis: Analysis, bid: Bid) -> Message:
    """Return what a bid has in its favour, whatever it is compared with."""
    view, facts = analysis.view, _chances(analysis, bid) | _counts(analysis.view, bid)
    if wilds := _wilds(view, bid, view.bid):
        return wilds
    if held(view, bid) >= bid.count:
        return _say("safe", **facts)
    if analysis.chance_true(bid) < 0.5:
        return _say("gamble", **facts, win=percent(analysis.prices[bid].win_chance))
    if _was_bid(view, bid):
        return _say("follow", **facts)
    return _say("support" if held(view, bid) else "empty", **facts)


def _wilds(view: View, bid: Bid, other: Bid | None) -> Message | None:
    """Return what `bid` gains by leaving ones wild, or not, where `other` does the opposite."""
    wild, ones = view.bidding.wild_after(bid), view.hand.count(1)
    if wild == (view.bidding.wild_after(other) if other else view.wild):
        return None
    facts = {"bid": in_words(view, bid), "ones": _face(view, 1)}
    if wild:
        return _say("keep_wilds", **facts, held=dice(ones)) if ones and held(view, bid) else None
    if not view.wild:
        return None
    if not ones:
        return _say("no_ones", **facts)
    if bid.face != 1 and held(view, bid) > ones and is_longest(view, bid):
        return _say("without_wilds", **_counts(view, bid))
    if ones <= unseen_dice(view) / len(FACES):
        return _say("few_ones", **facts)
    return _say("many_ones", **facts, held=dice(ones)) if bid.face == 1 else None


def _over_bid(analysis: Analysis, bid: Bid, rival: Bid) -> Message:
    view, true, other = analysis.view, analysis.chance_true(bid), analysis.chance_true(rival)
    facts = _chances(analysis, bid) | _counts(view, bid)
    facts |= {"rival": in_words(view, rival), "other": percent(other)}
    more = held(view, bid) - held(view, rival)
    if true >= other + _LIKELIER:
        if more > 0:
            return _say("longer", **facts, fewer=dice(held(view, rival)))
        if rival.count > bid.count:
            return _say("lower", **facts)
        return _say("backed" if _was_bid(view, bid) else "likelier", **facts)
    higher = view.bidding.ladder.height(bid) > view.bidding.ladder.height(rival)
    if more < 0 and bid.face not in (1, rival.face) and is_longest(view, rival):
        return _say("hide", **facts, best=_face(view, rival.face))
    if higher:
        return _say("pressure" if true >= 0.5 else "push", **facts)
    return _say("room", **facts)


def _for_challenge(
    analysis: Analysis, best: Advice, call: Challenge, rival: Advice | None
) -> list[Message]:
    view = analysis.view
    assert view.bid is not None
    true, facts = analysis.chance_true(view.bid), _chances(analysis, view.bid)
    if true >= 0.5:
        parts = [_say("may_hold", **facts)]
    else:
        parts = [_say("too_many" if true else "impossible", **_counts(view, view.bid))]
    if view.turn == view.seat and not lowest_raises(view):
        parts.append(_say("no_raise"))
    elif true and rival and isinstance(rival.call, Bid):
        parts += _not_raise(analysis, best, call, rival, rival.call)
    elif true >= 0.5 and not rival:
        parts.append(_say("honest"))
    if call.back > 1:
        return [*parts, _say("serial", back=call.back)]
    # One loser's penalty is shared out among all the others' margins.
    even = 1 - 1 / view.bidding.ladder.players
    stake: dict[str, Param] = {"even": percent(even), "stake": amount(view.rules, call.stake)}
    if call.stake > 1 and best.win_chance > even:
        parts.append(_say("stake_up", **stake))
    elif call.stake == 1 < view.rules.max_stake and best.win_chance < even:
        parts.append(_say("stake_down", **stake))
    return parts


def _not_raise(
    analysis: Analysis, best: Advice, call: Challenge, rival: Advice, bid: Bid
) -> list[Message]:
    view, facts = analysis.view, _chances(analysis, bid)
    if percent(rival.win_chance) > percent(best.win_chance):
        stake = amount(view.rules, view.rules.max_stake)
        return [_say("dear_raise", **facts, stake=stake)] * (call.stake < view.rules.max_stake)
    if analysis.chance_true(bid) < 0.5:
        return [_say("bad_raise", **facts, win=percent(rival.win_chance))]
    return [_say("weak_raise", **facts)]


def _for_answer(analysis: Analysis, call: Call, win_chance: float) -> Message:
    view = analysis.view
    assert view.bid is not None
    if isinstance(call, Double):
        sure = view.bidding.bidder == view.seat and analysis.chance_true(view.bid) == 1
        return _say("double_sure" if sure else "double" if win_chance > 0.5 else "double_bluff")
    stake = amount(view.rules, view.bidding.stake)
    if isinstance(call, Accept):
        return _say("accept", stake=stake)
    cost = amount(view.rules, view.bidding.stake_if(call, view.seat))
    return _say("surrender", cost=cost, stake=stake)


def _was_bid(view: View, bid: Bid) -> bool:
    """Return whether another player has bid this face."""
    others = (call for seat, call in view.moves if seat != view.seat and isinstance(call, Bid))
    return any(call.face == bid.face for call in others)


def _chances(analysis: Analysis, bid: Bid) -> dict[str, Param]:
    return {
        "bid": in_words(analysis.view, bid),
        "plain": percent(float(chance_true(analysis.view, bid))),
        "true": percent(analysis.chance_true(bid)),
    }


def _counts(view: View, bid: Bid) -> dict[str, Param]:
    own, rolls = held(view, bid), unseen_rolls(view, bid)
    return {
        "bid": in_words(view, bid),
        "face": _face(view, bid.face),
        "held": dice(own),
        "need": dice(max(bid.count - own, 0)),
        "usual": dice(sum(rolls[1:]) / rolls[0]),  # what the other cups add on average
    }


def _face(view: View, face: int) -> Message:
    return Message("coach.face.raven" if view.rules.ravens and face == 1 else f"coach.face.{face}")


def _say(kind: str, **facts: Param) -> Message:
    return Message(f"coach.why.{kind}", **facts)
