"""`random`: any legal call is as likely as any other."""

from dicecup.bots.base import Policy
from dicecup.game.view import View


class RandomBot:
    def policy(self, view: View) -> Policy:
        calls = view.legal_calls() if view.turn == view.seat else ()
        return {call: 1 / len(calls) for call in calls}
