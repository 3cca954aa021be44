"""Training both seats' trees, an iteration at a time."""

from math import inf
from typing import NamedTuple

import numpy as np

from dicecup.book.duel import OPENER, SECOND, Duel
from dicecup.solver.cfr import walk_for_adversary, walk_for_seat
from dicecup.solver.exits import Rates, scratch_for
from dicecup.solver.tree import ROOT, layout_for, new_tree, with_lowest_opening

# The lowest opening leaves the most to be said, so it looks bad until a large tree has grown below
# it, and no tree grows below a move that looks bad. For this many iterations it is the only one.
_HEAD_START = 60


class Bounds(NamedTuple):
    """The opener can make sure of `low` a round, and the second seat can hold it to `high`."""

    low: float
    high: float

    @property
    def exploitability(self) -> float:
        return (self.high - self.low) / 2


class Training:
    """The two seats' trees, and how far they have been trained."""

    def __init__(self, duel: Duel, target: float, memory: int) -> None:
        """The finer the `target`, the more readily the trees grow, up to `memory` bytes."""
        self.duel = duel
        self.target = target
        self.iterations = 0
        layouts = [layout_for(duel, opens=True), layout_for(duel, opens=False)]
        self.seats = [(layout, new_tree(layout, memory // 2)) for layout in layouts]
        self.least_won = [inf, inf]  # by the adversary, from each seat's best strategy so far
        self._scratch = scratch_for(layouts[0])
        self._value = np.zeros_like(layouts[0].chance)

    @property
    def positions(self) -> int:
        return sum(int(tree.used[0]) for _, tree in self.seats)

    def iterate(self) -> None:
        self.iterations += 1
        rates, scratch, value = self._rates(), self._scratch, self._value
        for layout, tree in self.seats:
            if self.iterations <= _HEAD_START:
                layout = with_lowest_opening(layout)
            walk_for_adversary(layout, tree, scratch, rates, True, ROOT, layout.chance, value, 0)
            reach = layout.adversary_chance
            walk_for_seat(layout, tree, scratch, rates, True, ROOT, reach, value, 0)

    def keep_best(self) -> Bounds:
        """Keep each seat's average strategy if it is the best yet, and return the best bounds.

        A seat's bound swings whenever the adversary finds a line that the seat has neglected.
        """
        rates, scratch, value = self._rates(), self._scratch, self._value
        for place, (layout, tree) in enumerate(self.seats):
            walk_for_adversary(layout, tree, scratch, rates, False, ROOT, layout.chance, value, 0)
            if (won := float(value @ layout.adversary_chance)) < self.least_won[place]:
                self.least_won[place], edges = won, tree.used[1]
                tree.best_sum[:edges] = tree.strategy_sum[:edges]
        return Bounds(-self.least_won[OPENER], self.least_won[SECOND])

    def _rates(self) -> Rates:
        return Rates(
            regret_weight=np.float32(self.iterations**0.5),
            average_weight=np.float32(min(self.iterations, 100_000) ** 5),  # short of overflow
            visits_weight=np.float32(self.iterations * 0.6 / self.target),
            decay=np.float32(0.95),
            tremble=np.float32(self.target / 50),
        )
