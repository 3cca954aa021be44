"""The strategy guides, as a bot that does only what a person can do in their head.

The guides' words are the catalogue's `guide.*`. benchmarks/guides.py measures each rule of thumb.
"""

from collections.abc import Collection
from fractions import Fraction
from math import floor

from dicecup.bots.base import Policy
from dicecup.bots.heuristics import SimpleBot, lowest_raises, one_in, unseen_dice, with_count
from dicecup.game.calls import Bid, Challenge
from dicecup.game.round import View
from dicecup.odds.chances import held

RULES_OF_THUMB = {
    "raven": ("believe", "creep", "wait", "ravens"),
    "dahua": ("believe", "creep", "wait", "stake"),
    "dudo": ("believe", "creep", "pounce"),
    "classic": ("believe", "creep", "wait"),
}


class Guide(SimpleBot):
    """Follows the guide for the view's game. `without` leaves rules out, to measure their worth."""

    surrenders = False

    def __init__(self, without: Collection[str] = ()) -> None:
        self._without = without

    def bid_or_challenge(self, view: View) -> Policy:
        ladder, raises = view.bidding.ladder, lowest_raises(view)
        over = -self._room(view, view.bid) if view.bid else 0
        patient = self._follows(view, "wait") or "pounce" in self._without
        if not raises or over > (1 if patient else 0):
            sure = over >= 3 or not self._follows(view, "stake")
            return {Challenge(view.rules.max_stake if sure else 1): 1.0}
        if self._follows(view, "ravens") and view.wild and 1 not in view.hand:
            for bid in raises:
                if bid.face == 1 and self._room(view, bid) >= 0:
                    return {bid: 1.0}
        best = max(raises, key=lambda bid: (self._room(view, bid), ladder.height(bid)))
        if self._follows(view, "creep"):
            return {best: 1.0}
        count = min(best.count + max(floor(self._room(view, best)), 0), ladder.dice_in_play)
        return {with_count(best, count): 1.0}

    def _room(self, view: View, bid: Bid) -> Fraction:
        """Return how far a bid is below the player's own reckoning of its face."""
        reckoning = held(view, bid) + Fraction(unseen_dice(view), one_in(view, bid))
        if self._follows(view, "believe"):
            bids = ((seat, call) for seat, call in view.moves if isinstance(call, Bid))
            reckoning += len({seat for seat, call in bids if call.face == bid.face} - {view.seat})
        return reckoning - bid.count

    def _follows(self, view: View, rule: str) -> bool:
        return rule in RULES_OF_THUMB[view.rules.name] and rule not in self._without
