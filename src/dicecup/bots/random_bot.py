"""`random`: makes any legal call, but never gives up on a bid that its own cup proves."""

from dicecup.bots.base import Policy
from dicecup.game.calls import Challenge, Surrender
from dicecup.game.round import View
from dicecup.odds.chances import proved


class RandomBot:
    def policy(self, view: View) -> Policy:
        calls = view.legal_calls() if view.turn == view.seat else ()
        if calls and proved(view):
            doubts = Surrender if view.seat == view.bidding.bidder else Challenge
            calls = tuple(call for call in calls if not isinstance(call, doubts)) or calls
        return {call: 1 / len(calls) for call in calls}
