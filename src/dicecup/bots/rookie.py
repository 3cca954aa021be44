"""`rookie`: plays as a newcomer does, by a rule of thumb and with little bluffing."""

from math import exp

from dicecup.bots.base import Policy
from dicecup.bots.heuristics import SimpleBot, lowest_raises, one_in, unseen_dice, with_count
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import View
from dicecup.odds.chances import held, proved


class Rookie(SimpleBot):
    """Raises by the least step, mostly on a face that it holds, and is vague about when to stop."""

    def bid_or_challenge(self, view: View) -> Policy:
        weights: dict[Call, float] = {}
        for lowest in lowest_raises(view):
            # At a big table even a newcomer does not count up from one.
            bid = with_count(lowest, max(lowest.count, int(_expected(view, lowest) * 0.7)))
            weights[bid] = exp(0.5 * held(view, bid) + min(_spare(view, bid), 1.0))
        if view.bid is not None and not (weights and proved(view)):
            weights[Challenge()] = 4 * exp(-1.5 * _spare(view, view.bid))
        floor = max(weights.values()) / 15  # drops the calls that would look absurd
        total = sum(weight for weight in weights.values() if weight > floor)
        return {call: weight / total for call, weight in weights.items() if weight > floor}


def _expected(view: View, bid: Bid) -> float:
    """Return what the other cups add to a bid on average."""
    return unseen_dice(view) / one_in(view, bid)


def _spare(view: View, bid: Bid) -> float:
    return held(view, bid) + _expected(view, bid) - bid.count
