"""The leaves of the tree: challenges, and the adversary's choice among its exits.

Exits keep no regrets. The adversary takes the one that is best against what the seat has lately
been playing, which it remembers as one small table for each exit.
"""

from typing import Any, NamedTuple

import numpy as np

from dicecup.solver import simd
from dicecup.solver.rows import ONE, ZERO, fill
from dicecup.solver.simd import LABELS, LANES, inlined
from dicecup.solver.tree import EPSILON, NO_EXIT, Layout, Tree, grow, has_room

_TWO = np.float32(2)
_WORST = np.float32(-1e9)
_FINENESS = np.float32(8192)  # times the top stake and the labels, still whole in a float32


class Scratch(NamedTuple):
    """Working space, because compiled code here allocates nothing."""

    rows: Any  # [row, cup]: a stack, of which each call uses the part from `top` on
    cups: Any  # [cup]: the cups that have any reach
    tables: Any  # [2, exit, count]
    labels: Any  # [exit, count]: the reach that goes there; all zero between uses
    stakes: Any  # [count]: what the adversary challenges for


class Rates(NamedTuple):
    """The weights and rates of one iteration."""

    regret_weight: Any
    average_weight: Any
    visits_weight: Any  # an exit becomes a position once its weighted visits pass 1
    decay: Any  # how much of the seat's earlier reach the adversary's exits still answer
    tremble: Any  # how often the adversary makes an honest bid whether or not that is wise


def scratch_for(layout: Layout) -> Scratch:
    rungs, cups = len(layout.claim), len(layout.chance)
    return Scratch(
        np.zeros((rungs * (rungs + 8), cups), np.float32),
        np.zeros(cups, np.uint32),
        np.zeros((2, layout.exits.shape[1], LANES), np.float32),
        np.zeros((LABELS // LANES, LANES), np.float32),
        np.ones(LANES, np.float32),
    )


@inlined
def add_challenge(
    layout: Layout, scratch: Scratch, rung: int, reach: Any, value: Any, stake: Any
) -> None:
    """Add what a challenged bid pays its bidder, or with a negative stake its challenger."""
    at_least, table = scratch.tables[0, 0], scratch.tables[1, 0]
    held = layout.held[layout.suit[rung]]
    simd.sum_at_least(at_least, reach, held)
    simd.bidder_wins(table, at_least, (layout.claim[rung], stake))
    simd.add_looked_up(value, table, held)


@inlined
def _exit_wins(table: Any, at_least: Any, claim: int, exit_: int, top_stake: Any) -> None:
    """Fill `table` with what an exit pays the adversary, by its own count."""
    simd.bidder_wins(table, at_least, (claim, ONE if exit_ else -ONE))
    if not exit_ and top_stake > 1:
        for count in range(LANES):
            table[count] = max(table[count], top_stake * table[count])


@inlined
def value_exits(
    layout: Layout, tree: Tree, scratch: Scratch, rates: Rates, learn: bool,
    edge: int, reach: Any, value: Any,
) -> None:  # fmt: skip
    """Set `value` to what the best exit pays each of the adversary's cups."""
    at_least, table = scratch.tables[0, 0], scratch.tables[1, 0]
    # Where no exit is left, a far worse value than this would swamp the adversary's regrets.
    fill(value, -_TWO * layout.top_stake)
    for exit_ in range(tree.exits.shape[1]):
        rung = tree.exits[edge, exit_]
        if rung != NO_EXIT:
            held = layout.held[layout.suit[rung]]
            simd.sum_at_least(at_least, reach, held)
            _exit_wins(table, at_least, layout.claim[rung], exit_, layout.top_stake)
            simd.max_looked_up(value, table, held)
            if learn:
                recent = tree.at_least[edge, exit_]
                for count in range(LANES):
                    recent[count] = rates.decay * recent[count] + at_least[count]


@inlined
def take_exits(
    layout: Layout, tree: Tree, scratch: Scratch, edge: int, reach: Any, cups: Any, value: Any
) -> None:
    """Send each of the adversary's cups to its best exit, and add what that pays the seat."""
    exits, table, taken = tree.exits[edge], scratch.tables[0, 0], scratch.tables[1]
    best, by_label = scratch.rows[-1], scratch.labels
    # Wins become whole numbers whose low bits are a label for the exit and the count, so that one
    # maximum finds all three. Labels count down, which makes the challenge win a tie.
    fill(best, _WORST)
    for exit_ in range(len(exits)):
        rung, at_least = exits[exit_], tree.at_least[edge, exit_]
        if rung != NO_EXIT:
            _exit_wins(table, at_least, layout.claim[rung], exit_, layout.top_stake)
            scale = _FINENESS / (at_least[0] + EPSILON)
            simd.add_labels(table, table, (scale, np.int32(LABELS - 1 - exit_ * LANES)))
            if not exit_ and layout.top_stake > 1:
                for count in range(LANES):
                    scratch.stakes[count] = layout.top_stake if table[count] >= LABELS else ONE
            simd.max_looked_up(best, table, layout.held[layout.suit[rung]])
    for i in range(len(cups)):
        mark = ~np.int32(best[cups[i]]) & (LABELS - 1)
        by_label[mark >> 3, mark & (LANES - 1)] += reach[cups[i]]
    for exit_ in range(len(exits)):
        rung, at_least = exits[exit_], taken[exit_]
        if rung == NO_EXIT:
            continue
        total, by_count = ZERO, by_label[exit_]
        for count in range(LANES - 1, -1, -1):
            total += by_count[count] * (ONE if exit_ else scratch.stakes[count])
            by_count[count], at_least[count] = ZERO, total
        if total:
            simd.bidder_wins(table, at_least, (layout.claim[rung], -ONE if exit_ else ONE))
            simd.add_looked_up(value, table, layout.held[layout.suit[rung]])


@inlined
def count_visits(
    layout: Layout, tree: Tree, scratch: Scratch, rates: Rates, edge: int, mass: Any
) -> None:
    """Add to each exit's visits, and grow the tree at one that has enough.

    It must follow `take_exits`, which leaves each exit's reach in `scratch`.
    """
    for exit_ in range(1, tree.exits.shape[1]):
        rung = tree.exits[edge, exit_]
        if rung == NO_EXIT:
            continue
        tremble = rates.tremble * mass * layout.mean_honesty[rung]
        joint = tree.mass[edge] * (scratch.tables[1, exit_, 0] + tremble)
        tree.visits[edge, exit_] += rates.visits_weight * joint
        if tree.visits[edge, exit_] > 1 and has_room(layout, tree):
            grow(layout, tree, edge, exit_)
