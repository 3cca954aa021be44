"""A whole solve: train to a target, round to a book, and prove the book."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicecup.book.book import Book, Bytes, Indices
from dicecup.book.duel import duel_for
from dicecup.game.rules import Rules
from dicecup.solver import checkpoint as checkpoints
from dicecup.solver.book_response import respond_to_book
from dicecup.solver.rounding import round_to_book
from dicecup.solver.training import Bounds, Training
from dicecup.words import Refusal

_OVERHEAD = 400_000_000  # bytes for Python, NumPy and the compiler
_TREES_SHARE = 0.85  # of the other memory; making the book takes the rest
_CHECKPOINT_SECONDS = 300
_BONUS = 1e-7
_QUICK_SEARCH = 40  # positions, which the coach can search while a player waits


class Solution(NamedTuple):
    book: Book
    bounds: Bounds  # of the book as rounded
    iterations: int


def solve(
    rules: Rules,
    target: float,
    *,
    dice: tuple[int, int] | None = None,
    growth: float | None = None,
    seconds: float = 3600,
    iterations: int | None = None,
    memory: int = 4_000_000_000,
    checkpoint: Path | None = None,
    report: Callable[[Training, Bounds], None] = lambda *_: None,
) -> Solution:
    """Train until the book's exploitability is at most `target`, a limit is met, or Ctrl-C.

    `dice` is the size of the opener's cup and of the second player's, if they are not full.
    With `growth`, the trees grow only as readily as they would for that target.
    """
    duel, for_trees = duel_for(rules, dice), int((memory - _OVERHEAD) * _TREES_SHARE)
    try:
        training = Training(duel, growth or target, for_trees)
    except MemoryError:
        raise Refusal("solver_memory") from None
    if checkpoint and checkpoint.exists():
        checkpoints.restore(training, checkpoint)
    saved = time.monotonic()
    deadline = saved + seconds
    goal, solution = target, None
    with suppress(KeyboardInterrupt):
        while not solution and time.monotonic() < deadline:
            if iterations is not None and training.iterations >= iterations:
                break
            training.iterate()
            if training.iterations % 20:
                continue
            bounds = training.keep_best()
            report(training, bounds)
            if bounds.exploitability <= goal:
                solution = _finish(training)
                # If rounding cost more than was spare, aim lower, unless that is hopeless.
                goal = target - (solution.bounds.exploitability - bounds.exploitability) * 1.2
                if solution.bounds.exploitability > target and goal > target / 10:
                    solution = None
            if checkpoint and time.monotonic() > saved + _CHECKPOINT_SECONDS:
                checkpoints.save(training, checkpoint)
                saved = time.monotonic()
    if checkpoint:
        checkpoints.save(training, checkpoint)
    return solution or _finish(training)


def _finish(training: Training) -> Solution:
    training.keep_best()
    book, bounds = rate(round_to_book(training.duel, training.seats, training.target))
    return Solution(book, bounds, training.iterations)


def rate(book: Book) -> tuple[Book, Bounds]:
    """Return the book with the ratings that the coach needs, and its exact bounds."""
    rated = _slow_to_search(book)
    response = respond_to_book(book, rated)
    book = replace(book, rated=rated, ratings=_in_bytes(response.winnings / book.rules.max_stake))
    if book.rules.max_stake > 1:
        # A bonus too small to change any call is won as often as the round is.
        gain = respond_to_book(book, rated, _BONUS).winnings - response.winnings
        book = replace(book, win_ratings=_in_bytes(gain / _BONUS))
    return book, Bounds(-response.as_opener, response.as_second)


def _in_bytes(winnings: NDArray[np.float64]) -> Bytes:
    """Scale -1 to 1 onto 0 to 255."""
    scaled: Bytes = np.rint((winnings + 1) / 2 * 255).clip(0, 255).astype(np.uint8)
    return scaled


def _slow_to_search(book: Book) -> Indices:
    first_answer = book.first_answer[book.first_line]
    sizes = np.ones(len(book.rung), np.int64)
    for position in reversed(range(len(sizes))):
        sizes[position] += sizes[first_answer[position] : first_answer[position + 1]].sum()
    return np.flatnonzero(sizes > _QUICK_SEARCH)
