"""The ends of the tree: challenges, and the adversary's choice among its exits.

Exits keep no regrets. The adversary takes the one that is best against what the seat has lately
been playing, which it remembers as one small table for each exit.
"""

from typing import Any, NamedTuple

import numpy as np

from dicecup.solver.lanes import (
    LABELS,
    LANES,
    add_looked_up,
    bidder_wins,
    inlined,
    label,
    max_looked_up,
    tally,
)
from dicecup.solver.rows import ONE, ZERO, fill
from dicecup.solver.tree import NO_EXIT, SPECK, Board, Tree, grow, has_room

_TWO = np.float32(2)
_WORST = np.float32(-1e9)
_FINENESS = np.float32(8192)  # times the top stake and the labels, still whole in a float32


class Desk(NamedTuple):
    """Working space, because compiled code here allocates nothing."""

    rows: Any  # [row, cup]: a stack, of which each call uses the part from `top` on
    cups: Any  # [cup]: the cups that have any reach
    tables: Any  # [2, exit, count]
    labels: Any  # [exit, count]: the reach that goes there; all zero between uses
    stakes: Any  # [count]: what the adversary challenges for


class Pace(NamedTuple):
    regret_weight: Any
    average_weight: Any
    traffic_weight: Any  # an exit becomes a position once its weighted traffic passes 1
    recall: Any  # how much of the seat's earlier reach the adversary's exits still answer
    tremble: Any  # how often the adversary makes an honest bid whether or not that is wise


def desk_for(board: Board) -> Desk:
    rungs, cups = len(board.claim), len(board.chance)
    return Desk(
        np.zeros((rungs * (rungs + 8), cups), np.float32),
        np.zeros(cups, np.uint32),
        np.zeros((2, board.exits.shape[1], LANES), np.float32),
        np.zeros((LABELS // LANES, LANES), np.float32),
        np.ones(LANES, np.float32),
    )


@inlined
def add_challenge(board: Board, desk: Desk, rung: int, reach: Any, value: Any, stake: Any) -> None:
    """Add what a challenged bid pays its bidder, or with a negative stake its challenger."""
    held, at_least, table = board.held[board.suit[rung]], desk.tables[0, 0], desk.tables[1, 0]
    tally(at_least, reach, held)
    bidder_wins(table, at_least, (board.claim[rung], stake))
    add_looked_up(value, table, held)


@inlined
def _exit_wins(table: Any, at_least: Any, claim: int, exit_: int, top_stake: Any) -> None:
    """What an exit pays the adversary, by its own count."""
    bidder_wins(table, at_least, (claim, ONE if exit_ else -ONE))
    if not exit_ and top_stake > 1:
        for count in range(LANES):
            table[count] = max(table[count], top_stake * table[count])


@inlined
def value_exits(
    board: Board, tree: Tree, desk: Desk, pace: Pace, learn: bool, edge: int, reach: Any, value: Any
) -> None:
    """Set `value` to what the best exit pays each of the adversary's cups."""
    at_least, table = desk.tables[0, 0], desk.tables[1, 0]
    # Where no exit is left, a far worse value than this would swamp the adversary's regrets.
    fill(value, -_TWO * board.top_stake)
    for exit_ in range(tree.exits.shape[1]):
        rung = tree.exits[edge, exit_]
        if rung != NO_EXIT:
            held = board.held[board.suit[rung]]
            tally(at_least, reach, held)
            _exit_wins(table, at_least, board.claim[rung], exit_, board.top_stake)
            max_looked_up(value, table, held)
            if learn:
                recent = tree.at_least[edge, exit_]
                for count in range(LANES):
                    recent[count] = pace.recall * recent[count] + at_least[count]


@inlined
def take_exits(
    board: Board, tree: Tree, desk: Desk, edge: int, reach: Any, cups: Any, value: Any
) -> None:
    """Send each of the adversary's cups to its best exit, and add what that pays the seat."""
    exits, table, taken = tree.exits[edge], desk.tables[0, 0], desk.tables[1]
    best, by_label = desk.rows[-1], desk.labels
    # Wins become whole numbers whose low bits are a label for the exit and the count, so that one
    # maximum finds all three. Labels count down, which makes the challenge win a tie.
    fill(best, _WORST)
    for exit_ in range(len(exits)):
        rung, at_least = exits[exit_], tree.at_least[edge, exit_]
        if rung != NO_EXIT:
            _exit_wins(table, at_least, board.claim[rung], exit_, board.top_stake)
            scale = _FINENESS / (at_least[0] + SPECK)
            label(table, table, (scale, np.int32(LABELS - 1 - exit_ * LANES)))
            if not exit_ and board.top_stake > 1:
                for count in range(LANES):
                    desk.stakes[count] = board.top_stake if table[count] >= LABELS else ONE
            max_looked_up(best, table, board.held[board.suit[rung]])
    for i in range(len(cups)):
        mark = ~np.int32(best[cups[i]]) & (LABELS - 1)
        by_label[mark >> 3, mark & (LANES - 1)] += reach[cups[i]]
    for exit_ in range(len(exits)):
        rung, at_least = exits[exit_], taken[exit_]
        if rung == NO_EXIT:
            continue
        total, by_count = ZERO, by_label[exit_]
        for count in range(LANES - 1, -1, -1):
            total += by_count[count] * (ONE if exit_ else desk.stakes[count])
            by_count[count], at_least[count] = ZERO, total
        if total:
            bidder_wins(table, at_least, (board.claim[rung], -ONE if exit_ else ONE))
            add_looked_up(value, table, board.held[board.suit[rung]])


@inlined
def note_traffic(board: Board, tree: Tree, desk: Desk, pace: Pace, edge: int, mass: Any) -> None:
    """Follows `take_exits`, which leaves the reach of each exit on the desk."""
    for exit_ in range(1, tree.exits.shape[1]):
        rung = tree.exits[edge, exit_]
        if rung == NO_EXIT:
            continue
        slips = pace.tremble * mass * board.mean_honesty[rung]
        joint = tree.mass[edge] * (desk.tables[1, exit_, 0] + slips)
        tree.traffic[edge, exit_] += pace.traffic_weight * joint
        if tree.traffic[edge, exit_] > 1 and has_room(board, tree):
            grow(board, tree, edge, exit_)
