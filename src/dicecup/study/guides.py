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
    "raven": ("believe", "ravens", "leap", "pounce", "stop"),
    "dahua": ("believe", "creep", "wait", "limit", "stake"),
    "dudo": ("believe", "creep", "pounce"),
    "classic": ("believe", "creep", "wait"),
}

_ONE_RAVEN = Bid(1, 1)


class Guide(SimpleBot):
    """Follows the guide for the view's game. `without` leaves rules out, to measure their worth."""

    surrenders = False

    def __init__(self, without: Collection[str] = ()) -> None:
        self._without = without

    def bid_or_challenge(self, view: View) -> Policy:
        bid = self._bid(view)
        over = -self._room(view, view.bid) if view.bid else 0
        patient = self._follows(view, "wait") or self._drops(view, "pounce")
        if bid is None or over > (1 if patient else 0):
            sure = over >= 2 or not self._follows(view, "stake")
            return {Challenge(view.rules.max_stake if sure else 1): 1.0}
        return {bid: 1.0}

    def _bid(self, view: View) -> Bid | None:
        """Return the bid that the guide would make, or None if it allows none."""
        ladder, raises = view.bidding.ladder, lowest_raises(view)
        if not raises:
            return None
        if self._follows(view, "ravens") and view.hand.count(1) == 1 and _ONE_RAVEN in raises:
            return _ONE_RAVEN
        best = max(raises, key=lambda bid: (self._room(view, bid), ladder.height(bid)))
        room = floor(self._room(view, best))
        if view.bid and self._follows(view, "stop") and not view.wild and room < 0:
            return None
        if view.bid and self._follows(view, "limit") and room < -1:
            return None
        if self._follows(view, "creep") or self._drops(view, "leap"):
            return best
        jump = room - 1 if self._follows(view, "leap") else room
        return with_count(best, min(best.count + max(jump, 0), ladder.dice_in_play))

    def _room(self, view: View, bid: Bid) -> Fraction:
        """Return how far a bid is below the player's own reckoning of its face."""
        reckoning = held(view, bid) + Fraction(unseen_dice(view), one_in(view, bid))
        if self._follows(view, "believe"):
            bids = ((seat, call) for seat, call in view.moves if isinstance(call, Bid))
            reckoning += len({seat for seat, call in bids if call.face == bid.face} - {view.seat})
        return reckoning - bid.count

    def _follows(self, view: View, rule: str) -> bool:
        return rule in RULES_OF_THUMB[view.rules.name] and rule not in self._without

    def _drops(self, view: View, rule: str) -> bool:
        return rule in RULES_OF_THUMB[view.rules.name] and rule in self._without
