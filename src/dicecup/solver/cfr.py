"""CFR+ over one seat's tree, with one vector over all cups at each step.

An iteration is two walks. Each carries one player's reach (the chance of holding each cup and
playing to here) down the tree, brings back the other player's winnings for each cup, and updates
that player's regrets. A branch that the first player never reaches is skipped.

The *seat* is the player being solved, and the *adversary* its opponent: see tree.py.
"""

from typing import Any

from dicecup.book.duel import CHALLENGE, START, TOP_CHALLENGE
from dicecup.solver.exits import (
    Rates,
    Scratch,
    add_challenge,
    count_visits,
    take_exits,
    value_exits,
)
from dicecup.solver.rows import (
    ONE,
    ZERO,
    add,
    add_product,
    add_regret,
    add_trembles,
    divide,
    fill,
    keep_greater,
    list_cups,
    share,
    total_of,
)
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
    fill(total, ZERO)
    add(total, tree.adversary_regret[first, 1], ONE)
    child = first
    while child:
        add(total, tree.adversary_regret[child, 0], ONE)
        child = tree.sibling[child]


@inlined
def _update_adversary(tree: Tree, first: int, rows: Any, weight: Any) -> None:
    """Update the adversary's regrets after one of the seat's raises.

    `rows` are the result, a spare, the exits' value, and then each child's value.
    """
    expected, total = rows[0], rows[1]
    _sum_adversary_regrets(tree, first, total)
    fill(expected, ZERO)
    add_product(expected, tree.adversary_regret[first, 1], rows[2])
    child, row = first, 3
    while child:
        add_product(expected, tree.adversary_regret[child, 0], rows[row])
        child, row = tree.sibling[child], row + 1
    divide(expected, expected, total)
    add_regret(tree.adversary_regret[first, 1], rows[2], expected, weight, EPSILON)
    child, row = first, 3
    while child:
        add_regret(tree.adversary_regret[child, 0], rows[row], expected, weight, ZERO)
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
    per_weight, onward, rows = scratch.rows[top], scratch.rows[top + 1], scratch.rows[top + 2 :]
    fill(per_weight, ZERO)
    for i in range(layout.menu_size[rung]):
        add(per_weight, weights[first_edge + i], ONE)
    divide(per_weight, reach, per_weight)
    fill(value, ZERO)
    for i in range(layout.menu_size[rung]):
        edge = first_edge + i
        mass = share(onward, per_weight, weights[edge])
        if learn:
            tree.mass[edge] = mass
        if not mass:
            continue
        if learn:
            add(tree.strategy_sum[edge], onward, rates.average_weight)
        stake = _stake(layout, rung, layout.menu[rung, i])
        if stake:
            add_challenge(layout, scratch, rung, onward, value, stake)
            continue
        value_exits(layout, tree, scratch, rates, learn, edge, onward, rows[2])
        child, row = tree.child[edge], 3
        while child:
            walk_for_adversary(
                layout, tree, scratch, rates, learn, child, onward, rows[row], top + row + 3
            )
            child, row = tree.sibling[child], row + 1
        if learn and tree.child[edge]:
            _update_adversary(tree, tree.child[edge], rows, rates.regret_weight)
            add(value, rows[0], ONE)
        else:
            for other in range(3, row):
                keep_greater(rows[2], rows[other])
            add(value, rows[2], ONE)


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
    arriving = total_of(reach)
    cups, listed = scratch.cups, False  # edges without children can share one list of cups
    for i in range(moves):
        edge = first_edge + i
        fill(values[i], ZERO)
        first = tree.child[edge]
        played = reached and tree.mass[edge] > 0
        leaving = reach
        if first:
            _sum_adversary_regrets(tree, first, total)
            divide(total, reach, total)
            child = first
            while child:
                mass = share(other, total, tree.adversary_regret[child, 0])
                if played:
                    mass += add_trembles(
                        other, reach, layout.honesty[tree.rung[child]], rates.tremble
                    )
                if mass:
                    walk_for_seat(
                        layout, tree, scratch, rates, played, child, other, values[i], top + i + 3
                    )
                child = tree.sibling[child]
            share(other, total, tree.adversary_regret[first, 1])
            leaving = other
        if first or not listed:
            cups, listed = scratch.cups[: list_cups(leaving, scratch.cups)], not first
        stake = _stake(layout, rung, layout.menu[rung, i])
        if stake:
            add_challenge(layout, scratch, rung, reach, values[i], -stake)
        else:
            take_exits(layout, tree, scratch, edge, leaving, cups, values[i])
            if played:
                count_visits(layout, tree, scratch, rates, edge, arriving)
    expected = other
    fill(total, ZERO)
    fill(expected, ZERO)
    for i in range(moves):
        add(total, tree.regret[first_edge + i], ONE)
        add_product(expected, tree.regret[first_edge + i], values[i])
    divide(expected, expected, total)
    for i in range(moves):
        floor = ZERO if i else EPSILON
        add_regret(tree.regret[first_edge + i], values[i], expected, rates.regret_weight, floor)
    add(value, expected, ONE)
