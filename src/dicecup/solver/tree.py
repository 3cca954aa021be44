"""The bidding tree of one seat, as flat arrays that compiled code can grow.

The seat being solved picks from a short menu, while its adversary may make every call. A position
is a turn of the seat, and has an edge for each move on its menu. After a raise the adversary either
goes on to a child position, or takes an exit: it challenges, or makes a bid that has no position
yet, which the seat then challenges. Of those bids only the lowest of each suit can be best.
"""

from typing import Any, NamedTuple

import numpy as np

from dicecup.book.duel import CHALLENGE, OPENER, SECOND, START, TOP_CHALLENGE, Duel
from dicecup.solver.simd import LANES, compiled

ROOT = 0  # no position's child, so that 0 can also mean "none"
NO_EXIT = -1
EPSILON = np.float32(1e-20)  # least regret of the first move, which is thus the default

_SMALL_GAME = 4  # dice in play, up to which the seat too may make every call
_HOPELESS = 0.005  # the seat makes no bid that is true more rarely than this


class Layout(NamedTuple):
    """The rules as arrays, for one seat. Rows over cups are padded to a multiple of `LANES`."""

    chance: Any  # [cup]: that the seat holds it
    adversary_chance: Any  # [cup]
    held: Any  # [suit, cup]
    suit: Any  # [rung]
    claim: Any  # [rung]
    menu: Any  # [rung, i]: the seat's moves
    menu_size: Any  # [rung]
    exits: Any  # [rung, i]: the rung itself, to challenge it, then the lowest raise of each suit
    one_more: Any  # [rung]: the bid of one more of the same, or NO_EXIT
    honesty: Any  # [rung, cup]: how readily a player who never bluffs makes the bid
    mean_honesty: Any  # [rung]
    top_stake: Any


class Tree(NamedTuple):
    """One seat's positions and edges. The order of the fields is that of a checkpoint."""

    used: Any  # how many positions, and how many edges
    # For each position:
    rung: Any
    first_edge: Any
    sibling: Any
    adversary_regret: Any  # [2, cup]: for coming here; on a first child also for taking an exit
    # For each edge:
    regret: Any  # [cup]
    strategy_sum: Any  # [cup]: the weighted sum of the seat's reach: its average strategy
    best_sum: Any  # [cup]: `strategy_sum`, as it was when the adversary could win least
    mass: Any  # the seat's latest reach, over all cups
    child: Any
    exits: Any  # [i]
    at_least: Any  # [i, count]: the seat's recent reach with so many dice of the exit's suit
    visits: Any  # [i]: both players' reach of the exit, summed over iterations


POSITION_FIELDS = Tree._fields[1:5]
EDGE_FIELDS = Tree._fields[5:]


def layout_for(duel: Duel, *, opens: bool) -> Layout:
    rungs = range(len(duel.raises))
    own, other = duel.chance[[OPENER, SECOND] if opens else [SECOND, OPENER]]
    worthwhile = _worthwhile(duel, opens=opens)
    menus = [_menu(duel, rung, worthwhile) for rung in rungs]
    if not opens:
        menus[START] = [START]
    exits = []
    one_more = np.full(len(rungs), NO_EXIT, np.int16)
    for rung in rungs:
        suits = _by_suit(duel, list(duel.raises[rung].values()))
        exits.append([rung or NO_EXIT, *(raises[0] for raises in suits)])
        for raises in suits:
            one_more[raises[:-1]] = raises[1:]
    honesty = duel.plain_chance**2
    padding = -len(duel.cups) % LANES
    return Layout(
        np.pad(own, (0, padding)).astype(np.float32),
        np.pad(other, (0, padding)).astype(np.float32),
        np.pad(duel.held, ((0, 0), (0, padding))).astype(np.int32),
        duel.suit,
        duel.claim,
        _ragged(menus),
        np.array([len(menu) for menu in menus]),
        _ragged(exits),
        one_more,
        np.pad(honesty, ((0, 0), (0, padding))).astype(np.float32),
        (honesty @ other).astype(np.float32),
        np.float32(duel.rules.max_stake),
    )


def with_lowest_opening(layout: Layout) -> Layout:
    """Return the layout with only the lowest bid on the opening menu."""
    menu_size = layout.menu_size.copy()
    menu_size[START] = 1
    return layout._replace(menu_size=menu_size)


def new_tree(layout: Layout, memory: int) -> Tree:
    """Return a tree with only its root, and room to grow to `memory` bytes."""
    cups, exits = len(layout.chance), layout.exits.shape[1]
    per_edge = 12 * cups + (4 * LANES + 6) * exits + 12
    per_position = 8 * cups + 24
    # Few positions have fewer than six edges. The system hands over pages only as they are used.
    positions = memory // (6 * per_edge + per_position)
    edges = 6 * positions
    tree = Tree(
        np.zeros(2, np.int64),
        np.zeros(positions, np.int64),
        np.zeros(positions, np.int64),
        np.zeros(positions, np.int64),
        np.zeros((positions, 2, cups), np.float32),
        np.zeros((edges, cups), np.float32),
        np.zeros((edges, cups), np.float32),
        np.zeros((edges, cups), np.float32),
        np.zeros(edges, np.float32),
        np.zeros(edges, np.int64),
        np.zeros((edges, exits), np.int16),
        np.zeros((edges, exits, LANES), np.float32),
        np.zeros((edges, exits), np.float32),
    )
    add_position(layout, tree, START)
    return tree


@compiled
def has_room(layout: Layout, tree: Tree) -> bool:
    edges = tree.used[1] + layout.menu.shape[1]
    return bool(tree.used[0] < len(tree.rung) and edges <= len(tree.mass))


@compiled
def add_position(layout: Layout, tree: Tree, rung: int) -> int:
    position: int = tree.used[0]
    first = tree.used[1]
    tree.used[0] += 1
    tree.used[1] += layout.menu_size[rung]
    tree.rung[position] = rung
    tree.first_edge[position] = first
    for cup in range(len(layout.chance)):
        tree.regret[first, cup] = tree.strategy_sum[first, cup] = EPSILON
        tree.adversary_regret[position, 1, cup] = EPSILON
    for i in range(layout.menu_size[rung]):
        if layout.menu[rung, i] != TOP_CHALLENGE:
            for j in range(layout.exits.shape[1]):
                tree.exits[first + i, j] = layout.exits[layout.menu[rung, i], j]
    return position


@compiled
def grow(layout: Layout, tree: Tree, edge: int, exit_: int) -> None:
    """Give the seat a position in which to answer one of the adversary's bids."""
    rung = tree.exits[edge, exit_]
    position = add_position(layout, tree, rung)
    tree.exits[edge, exit_] = layout.one_more[rung]
    tree.visits[edge, exit_] = 0
    first = tree.child[edge]
    if first:
        tree.sibling[position] = tree.sibling[first]
        tree.sibling[first] = position
    else:
        tree.child[edge] = position


def _worthwhile(duel: Duel, *, opens: bool) -> set[int]:
    """Return the bids that the seat may make. Chains of low, safe bids swell a tree."""
    dice = sum(duel.dice)
    rungs = range(1, len(duel.raises))
    if dice <= _SMALL_GAME:
        return set(rungs)
    # The opener gains much by killing the wilds with the lowest bid there is.
    least = {True: dice // 3, False: 1 if opens else dice // 6}
    return {
        rung
        for rung in rungs
        if duel.claim[rung] >= least[duel.suits[duel.suit[rung]][1]]
        and duel.plain_chance[rung] @ duel.chance[OPENER] >= _HOPELESS
    }


def _menu(duel: Duel, rung: int, worthwhile: set[int]) -> list[int]:
    raises = [move for move in duel.raises[rung].values() if move in worthwhile]
    if sum(duel.dice) > _SMALL_GAME:
        # With stakes, a strong cup gains by jumping further, to draw a costly challenge.
        counts = 3 if duel.rules.max_stake > 1 else 2
        raises = [move for suit in _by_suit(duel, raises) for move in suit[:counts]]
    if rung == START:
        return raises
    return [CHALLENGE, *[TOP_CHALLENGE] * (duel.rules.max_stake > 1), *raises]


def _by_suit(duel: Duel, rungs: list[int]) -> list[list[int]]:
    suits = dict.fromkeys(duel.suit[rungs])
    return [[rung for rung in rungs if duel.suit[rung] == suit] for suit in suits]


def _ragged(rows: list[list[int]]) -> Any:
    width = max(map(len, rows))
    return np.array([row + [NO_EXIT] * (width - len(row)) for row in rows], np.int16)
