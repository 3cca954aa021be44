"""The network as a bot. With the defaults, it is `expert`."""

from dataclasses import dataclass, replace

from dicecup.bots.base import Policy
from dicecup.game.round import View
from dicecup.network.appraisal import appraise
from dicecup.network.layers import Weights


@dataclass(frozen=True, slots=True)
class NetworkBot:
    weights: Weights | None = None  # None for the shipped ones
    remembers: bool = False  # whether it reads `view.past`

    def policy(self, view: View) -> Policy:
        if not view.legal_calls():
            return {}
        return appraise(view if self.remembers else replace(view, past=()), self.weights).policy
