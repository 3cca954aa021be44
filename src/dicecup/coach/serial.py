"""What a challenge of several bids is worth. Nobody answers one, so only the cups decide it."""

from math import prod

from dicecup.coach.beliefs import Beliefs
from dicecup.game import stakes
from dicecup.game.calls import Challenge
from dicecup.game.round import View


def price_serial(view: View, beliefs: Beliefs, call: Challenge) -> tuple[float, float, float]:
    """Return the chance of taking no penalty, the expected penalty, and the margin."""
    ended = view.bidding.play(call, view.seat)
    taken = given = 0.0
    all_false: dict[tuple[int, bool], float] = {}  # of the bids that count the same dice
    for _, bid, wild in ended.opened():
        way = bid.face, wild and bid.face != 1
        totals = beliefs.totals(*way)
        costs = totals * [
            stakes.penalty(ended.stake, bid.count, found, view.rules.wide_miss)
            for found in range(len(totals))
        ]
        given, taken = given + costs[: bid.count].sum(), taken + costs[bid.count :].sum()
        all_false[way] = min(1 - beliefs.at_least(bid.count, *way), all_false.get(way, 1.0))
    return (
        prod(all_false.values()),
        taken,
        stakes.margin(taken, given + taken, ended.ladder.players),
    )
