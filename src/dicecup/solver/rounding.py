"""From the two seats' trees to a book: their best strategies, rounded to whole weights."""

from collections import defaultdict, deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicecup.book.book import Book, MoveWeights
from dicecup.book.duel import CHALLENGE, START, TOP_CHALLENGE, Duel
from dicecup.solver.tree import ROOT, Layout, Tree

# The more rarely a cup comes to a position, the fewer steps its weights get there. That is what
# makes a book small: most of a tree is hardly ever reached.
_REACH = np.array([1e-4, 1e-3, 1e-2, 1e-1])
_STEPS = np.array([1, 5, 15, 51, 255])

_FINE = 0.01  # rounding to bytes can cost 0.001, so for a target under this a weight gets two

_BATCH = 200  # positions at a time, to keep the working arrays small


def round_to_book(duel: Duel, seats: list[tuple[Layout, Tree]], target: float) -> Book:
    """Return the book, without ratings. `seats` are the opener's tree and then the second's."""
    size = len(duel.cups)
    proven = duel.held[duel.suit] >= duel.claim[:, None]
    parts: dict[str, list[Any]] = defaultdict(list)
    kept = []
    queue = deque(
        (layout, tree, np.array([ROOT]), 1.0 * (layout.chance[None, :size] > 0))
        for layout, tree in seats
    )
    while queue:
        layout, tree, positions, reach = queue.popleft()
        rungs = tree.rung[positions]
        widths = layout.menu_size[rungs]
        owner, starts = np.repeat(np.arange(len(positions)), widths), widths.cumsum() - widths
        nth = np.arange(len(owner)) - starts[owner]
        edges, standing = tree.first_edge[positions][owner] + nth, rungs[owner]
        moves = layout.menu[standing, nth]

        played = tree.best_sum[edges, :size].astype(np.float64)
        challenges = ((moves == CHALLENGE) | (moves == TOP_CHALLENGE)) & (standing != START)
        played[challenges] *= ~proven[standing[challenges]]  # such a challenge is sure to lose
        favourite = np.maximum.reduceat(played, starts).clip(1e-300)
        weights = _round(played / favourite[owner], reach[owner], fine=target < _FINE)
        totals = np.add.reduceat(weights, starts, dtype=np.int64).clip(1)

        lines = np.flatnonzero(weights.any(1))
        answers = [_children(tree, edge) for edge in edges[lines].tolist()]
        answer_count = np.array([len(children) for children in answers], np.uint8)
        parts["rung"].append(rungs)
        parts["line_count"].append(np.bincount(owner[lines], minlength=len(positions)))
        parts["move"].append(moves[lines])
        parts["answer_count"].append(answer_count)
        parts["cups"].append(np.packbits(weights[lines] > 0, axis=1))
        kept.append(weights[weights > 0])

        children = np.array([child for children in answers for child in children], np.int64)
        after = np.repeat(lines, answer_count)
        onward = (weights[after] * (reach / totals)[owner[after]]).astype(np.float32)
        for start in range(0, len(children), _BATCH):
            batch = slice(start, start + _BATCH)
            queue.append((layout, tree, children[batch], onward[batch]))
    arrays: dict[str, Any] = {name: np.concatenate(parts[name]).astype(np.uint8) for name in parts}
    rated, ratings = np.zeros(0, np.int64), np.zeros((0, size), np.uint8)
    return Book(duel, **arrays, weights=np.concatenate(kept), rated=rated, ratings=ratings)


def _round(played: NDArray[np.float64], reach: NDArray[np.floating], *, fine: bool) -> MoveWeights:
    """Return whole weights: the top one for a cup's likeliest move, and 0 if it never comes."""
    if fine:
        return np.rint(played * (reach > 0) * 65535).astype(np.uint16)
    steps = _STEPS[np.searchsorted(_REACH, reach)] * (reach > 0)
    weights: MoveWeights = (np.rint(played * steps) * (255 // steps.clip(1))).astype(np.uint8)
    return weights


def _children(tree: Tree, edge: int) -> list[int]:
    """Return the positions after an edge, without those that grew after the best strategy."""
    children, child = [], tree.child[edge]
    while child:
        if tree.best_sum[tree.first_edge[child], 0]:
            children.append(child)
        child = tree.sibling[child]
    return children
