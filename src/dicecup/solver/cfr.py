"""CFR+ over one seat's tree, with one vector over all cups at each step.

An iteration is two walks. Each carries one player's reach (the chance of holding each cup and
playing to here) down the tree, brings back the other player's winnings for each cup, and updates
that player's regrets. A branch that the first player never reaches is skipped.

The *seat* is the player being solved, and the *adversary* its opponent: see tree.py.
"""

from typing import Any

from dicecup.book.duel import CHALLENGE, START, TOP_CHALLENGE
from dicecup.solver import exits, rows
from dicecup.solver.exits import Rates, Scratch
from dicecup.solver.rows import ONE, ZERO
from dicecup.solver.simd import compiled, inlined
from dicecup.solver.tree import EPSILON, ROOT, Layout, Tree


@inlined
def _stake(layout: Layout, rung: int, move: int) -> Any:
    """Return the stake if `move` is a challenge, else 0."""
    if move == TOP_CHALLENGE:
        return layout.top_stake
    return ONE if move == CHALLENGE and rung != START else ZERO


@inlined
def _sum_adversary_regrets(tree: Tree, first: int, total: Any) -> None:
    rows.fill(total, ZERO)
    rows.add(total, tree.adversary_regret[first, 1], ONE)
    child = first
    while child:
        rows.add(total, tree.adversary_regret[child, 0], ONE)
        child = tree.sibling[child]


@inlined
def _update_adversary(tree: Tree, first: int, stack: Any, weight: Any) -> None:
    """Update the adversary's regrets after one of the seat's raises.

    `stack` has the result, a spare, the exits' value, and then each child's value.
    """
    expected, total = stack[0], stack[1]
    _sum_adversary_regrets(tree, first, total)
    rows.fill(expected, ZERO)
    rows.add_product(expected, tree.adversary_regret[first, 1], stack[2])
    child, row = first, 3
    while child:
        rows.add_product(expected, tree.adversary_regret[child, 0], stack[row])
        child, row = tree.sibling[child], row + 1
    rows.divide(expected, expected, total)
    rows.add_regret(tree.adversary_regret[first, 1], stack[2], expected, weight, EPSILON)
    child, row = first, 3
    while child:
        rows.add_regret(tree.adversary_regret[child, 0], stack[row], expected, weight, ZERO)
        child, row = tree.sibling[child], row + 1


@compiled
def walk_for_adversary(
    layout: Layout, tree: Tree, scratch: Scratch, rates: Rates, learn: bool,
    position: int, reach: Any, value: Any, top: int,
) -> None:  # fmt: skip
    """Set `value` to the adversary's winnings against the seat's `reach`.

    If it is to `learn`, both play by their regrets. If not, it answers the seat's average strategy
    as well as can be, and nothing changes.
    """
    if position < ROOT:  # never so, but Numba must see a return before it can type the recursion
        return
    rung, first_edge = tree.rung[position], tree.first_edge[position]
    weights = tree.regret if learn else tree.strategy_sum
    per_weight, onward, stack = scratch.rows[top], scratch.rows[top + 1], scratch.rows[top + 2 :]
    rows.fill(per_weight, ZERO)
    for i in range(layout.menu_size[rung]):
        rows.add(per_weight, weights[first_edge + i], ONE)
    rows.divide(per_weight, reach, per_weight)
    rows.fill(value, ZERO)
    for i in range(layout.menu_size[rung]):
        edge = first_edge + i
        mass = rows.share(onward, per_weight, weights[edge])
        if learn:
            tree.mass[edge] = mass
        if not mass:
            continue
        if learn:
            rows.add(tree.strategy_sum[edge], onward, rates.average_weight)
        stake = _stake(layout, rung, layout.menu[rung, i])
        if stake:
            exits.add_challenge(layout, scratch, rung, onward, value, stake)
            continue
        exits.value_exits(layout, tree, scratch, rates, learn, edge, onward, stack[2])
        child, row = tree.child[edge], 3
        while child:
            walk_for_adversary(
                layout, tree, scratch, rates, learn, child, onward, stack[row], top + row + 3
            )
            child, row = tree.sibling[child], row + 1
        if learn and tree.child[edge]:
            _update_adversary(tree, tree.child[edge], stack, rates.regret_weight)
            rows.add(value, stack[0], ONE)
        else:
            for other in range(3, row):
                rows.keep_greater(stack[2], stack[other])
            rows.add(value, stack[2], ONE)


@compiled
def walk_for_seat(
    layout: Layout, tree: Tree, scratch: Scratch, rates: Rates, reached: bool,
    position: int, reach: Any, value: Any, top: int,
) -> None:  # fmt: skip
    """Add the seat's winnings against the adversary's `reach` to `value`, learn, and grow.

    `reached` says whether the seat itself plays to this position just now.
    """
    if position < ROOT:  # never so, but Numba must see a return before it can type the recursion
        return
    rung, first_edge = tree.rung[position], tree.first_edge[position]
    moves = layout.menu_size[rung]
    total, other, values = scratch.rows[top], scratch.rows[top + 1], scratch.rows[top + 2 :]
    arriving = rows.total_of(reach)
    cups, listed = scratch.cups, False  # edges without children can share one list of cups
    for i in range(moves):
        edge = first_edge + i
        rows.fill(values[i], ZERO)
        first = tree.child[edge]
        played = reached and tree.mass[edge] > 0
        leaving = reach
        if first:
            _sum_adversary_regrets(tree, first, total)
            rows.divide(total, reach, total)
            child = first
            while child:
                mass = rows.share(other, total, tree.adversary_regret[child, 0])
                if played:
                    honesty = layout.honesty[tree.rung[child]]
                    mass += rows.add_trembles(other, reach, honesty, rates.tremble)
                if mass:
                    walk_for_seat(
                        layout, tree, scratch, rates, played, child, other, values[i], top + i + 3
                    )
                child = tree.sibling[child]
            rows.share(other, total, tree.adversary_regret[first, 1])
            leaving = other
        if first or not listed:
            cups, listed = scratch.cups[: rows.list_cups(leaving, scratch.cups)], not first
        stake = _stake(layout, rung, layout.menu[rung, i])
        if stake:
            exits.add_challenge(layout, scratch, rung, reach, values[i], -stake)
        else:
            exits.take_exits(layout, tree, scratch, edge, leaving, cups, values[i])
            if played:
                exits.count_visits(layout, tree, scratch, rates, edge, arriving)
    expected = other
    rows.fill(total, ZERO)
    rows.fill(expected, ZERO)
    for i in range(moves):
        rows.add(total, tree.regret[first_edge + i], ONE)
        rows.add_product(expected, tree.regret[first_edge + i], values[i])
    rows.divide(expected, expected, total)
    for i in range(moves):
        regret, floor = tree.regret[first_edge + i], ZERO if i else EPSILON
        rows.add_regret(regret, values[i], expected, rates.regret_weight, floor)
    rows.add(value, expected, ONE)
