"""`odds`: the fixed baseline. It counts the odds exactly, and reads nothing into the bids."""

from dicecup.bots.base import Policy
from dicecup.bots.heuristics import SimpleBot, lowest_raises, with_count
from dicecup.game.calls import Bid, Challenge
from dicecup.game.round import View
from dicecup.odds.chances import chance_true, held


class Odds(SimpleBot):
    """Makes the raise likeliest to be true, the highest among ties, unless the standing bid is
    likelier false than that raise is true. Other bots are measured against it: do not improve it.
    """

    def bid_or_challenge(self, view: View) -> Policy:
        chances = {bid: chance_true(view, bid) for bid in _candidates(view)}
        if not chances:
            return {Challenge(): 1.0}
        best = max(chances, key=lambda bid: (chances[bid], view.bidding.ladder.height(bid)))
        if view.bid is not None and 1 - chance_true(view, view.bid) > chances[best]:
            return {Challenge(): 1.0}
        return {best: 1.0}


def _candidates(view: View) -> list[Bid]:
    """Return, for each kind of bid, the highest raise that is as likely as the lowest.

    Counts tie when both are certain or impossible, and across the gap that `five_alike` leaves.
    """
    bids, top = [], view.bidding.dice_in_play
    for bid in lowest_raises(view):
        count = min(max(bid.count, held(view, bid)), top)
        chance = chance_true(view, with_count(bid, count))
        while count < top and chance_true(view, with_count(bid, count + 1)) == chance:
            count += 1
        bids.append(with_count(bid, count))
    return bids
