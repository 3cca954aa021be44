"""What the hidden cups probably hold, by the network's reading of the bids."""

from functools import cached_property, reduce

import numpy as np

from dicecup.book.duel import Row
from dicecup.game.calls import FACES
from dicecup.game.counting import count_cup
from dicecup.network.columns import GuessRow
from dicecup.network.features import Features, fill_guess
from dicecup.network.layers import HOLDINGS, shipped
from dicecup.network.position import Floats
from dicecup.network.priors import count_chances
from dicecup.odds.chances import counting_rules


class Beliefs:
    def __init__(self, features: Features) -> None:
        self._view, self._features = features.view, features
        self._totals: dict[tuple[int, bool], Row] = {}
        self._tails: dict[tuple[int, bool], list[float]] = {}

    def holds(self, seat: int, face: int, wild: bool) -> Row:
        """Return the chances that another seat's cup adds 0, 1, 2, ... to a bid."""
        view, wild = self._view, wild and face != 1
        prior = count_chances(counting_rules(view.rules), view.bidding.dice[seat], wild)
        likelihoods = self._likelihoods[self._features.seats.index(seat), face - 1, int(wild)]
        chances: Row = prior * likelihoods.take(range(len(prior)), mode="clip")
        return chances / chances.sum()  # type: ignore[no-any-return]

    def totals(self, face: int, wild: bool) -> Row:
        """Return the chances that all the cups together show 0, 1, 2, ..."""
        view, way = self._view, (face, wild and face != 1)
        if way not in self._totals:
            others = (self.holds(seat, *way) for seat in self._features.seats if seat != view.seat)
            own = np.zeros(count_cup(view.rules, view.hand, *way))
            self._totals[way] = np.concatenate([own, reduce(np.convolve, others)])
        return self._totals[way]

    def at_least(self, count: int, face: int, wild: bool) -> float:
        """Return the chance that a bid is true. It is 0 or 1 only if that is certain."""
        if (face, wild) not in self._tails:
            totals = self.totals(face, wild)
            tails = totals[::-1].cumsum()[::-1].clip(max=np.nextafter(1, 0))
            tails[: totals.nonzero()[0][0] + 1] = 1
            self._tails[face, wild] = tails.tolist()
        known = self._tails[face, wild]
        return known[count] if count < len(known) else 0.0

    @cached_property
    def _likelihoods(self) -> Floats:
        """How much likelier the bids make each holding, as [place, face, wild, holding]."""
        features, places = self._features, range(len(self._features.seats))
        rows = [[[0.0] * GuessRow.WIDTH for _ in FACES] for _ in places]
        for place in set(places) - {features.seat}:
            for face, row in enumerate(rows[place]):
                fill_guess(features.position, place, face, features.profiles[place], row)
        layer = shipped().layer
        logits = layer("holdings", np.maximum(layer("cup", np.array(rows, np.float32)), 0))
        return np.exp(logits).reshape(len(places), len(FACES), 2, HOLDINGS)
