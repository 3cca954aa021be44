"""The exact best response to a book, off-book rule included. It shares no code with training.

The walk follows every bid of the adversary, with the chance that the book's player holds each cup
and has played this way. It skips just one kind of bid: one that all those cups challenge, when they
also all challenge a lower bid of the same suit, which is then true at least as often.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from dicecup.book.book import Book, Indices
from dicecup.book.duel import CHALLENGE, MAX_DICE, OPENER, SECOND, START, TOP_CHALLENGE
from dicecup.solver.caching import cached

_OFF_BOOK = -1
_MOVES = TOP_CHALLENGE + 1


class Response(NamedTuple):
    as_opener: float  # the adversary's winnings per round, when the book opens
    as_second: float
    winnings: NDArray[np.float64]  # [watched position, adversary's cup], once play has come there


class _Arrays(NamedTuple):
    """The duel and the book, in the form that compiled code takes."""

    held: Any
    suit: Any
    claim: Any
    raises: Any  # [rung, i], lowest first, and then zeros
    low_stake: float
    top_stake: float
    off_book: Any
    rung: Any
    first_line: Any
    move: Any
    first_answer: Any
    cups: Any
    first_weight: Any
    weights: Any
    watched: Any  # [position]: its row of `winnings`, or -1
    winnings: Any


class _Scratch(NamedTuple):
    """A set of rows for each depth, so that the walk allocates nothing."""

    chances: Any  # [depth, move, cup]
    made: Any  # [depth, move]: whether any cup makes it
    line: Any  # [depth, move]
    cups: Any  # [depth, i]: the cups that make the move in hand
    reach: Any  # [depth, cup]: theirs
    best: Any  # [depth, cup]
    value: Any  # [depth, cup]
    settled: Any  # [depth, suit]: whether a bid of this suit has met nothing but challenges
    table: Any  # [2, count]


def respond_to_book(book: Book, watched: Indices | None = None, bonus: float = 0.0) -> Response:
    """Return what a best response wins, in all and at the `watched` positions.

    `bonus` is added to every stake.
    """
    duel = book.duel
    watched = np.zeros(0, np.int64) if watched is None else watched
    rungs, size = len(duel.raises), len(duel.cups)
    raises = np.zeros((rungs, rungs), np.uint8)
    for rung, onward in enumerate(duel.raises):
        raises[rung, : len(onward)] = list(onward.values())
    rows = np.full(len(book.rung), -1)
    rows[watched] = np.arange(len(watched))
    game = _Arrays(
        duel.held, duel.suit, duel.claim, raises, 1 + bonus, duel.rules.max_stake + bonus,
        duel.off_book_moves, book.rung, book.first_line, book.move, book.first_answer, book.cups,
        book.first_weight, book.weights.astype(np.uint16), rows, np.zeros((len(watched), size)),
    )  # fmt: skip
    depth = rungs // 2 + 2
    scratch = _Scratch(
        np.zeros((depth, _MOVES, size)),
        np.zeros((depth, _MOVES), np.bool_),
        np.zeros((depth, _MOVES), np.int64),
        np.zeros((depth, size), np.uint32),
        np.zeros((depth, size)),
        np.zeros((depth, size)),
        np.zeros((depth, size)),
        np.zeros((depth, len(duel.suits)), np.bool_),
        np.zeros((2, MAX_DICE + 1)),
    )
    value, results = np.zeros(size), []
    for root, other in ((OPENER, SECOND), (SECOND, OPENER)):
        cups = np.flatnonzero(duel.chance[root]).astype(np.uint32)
        _walk(game, scratch, 0, root, START, cups, duel.chance[root], value)
        results.append(float(value @ duel.chance[other]))
    return Response(results[0], results[1], game.winnings)


_Function = TypeVar("_Function", bound=Callable[..., Any])


def _compiled(function: _Function) -> _Function:
    """Compile without training's fast maths, which would make the proof inexact."""
    return cached(function, _nrt=False)


@_compiled
def _showdown(game: _Arrays, scratch: _Scratch, rung: int, cups: Any, reach: Any) -> None:
    """Fill `scratch.table[0]` with what the bid pays its bidder, by the adversary's count."""
    pays, holding = scratch.table[0], scratch.table[1]
    held = game.held[game.suit[rung]]
    for count in range(len(holding)):
        holding[count] = 0
    for cup in cups:
        holding[held[cup]] += reach[cup]
    for own in range(len(pays)):
        total = 0.0
        for count in range(len(holding)):
            total += holding[count] if own + count >= game.claim[rung] else -holding[count]
        pays[own] = total


@_compiled
def _read(
    game: _Arrays, scratch: _Scratch, depth: int, position: int, rung: int, cups: Any
) -> None:
    """Fill `scratch` with the chance of each move for `cups`."""
    chances, made, line_of = scratch.chances[depth], scratch.made[depth], scratch.line[depth]
    total = scratch.best[depth]
    for move in range(_MOVES):
        made[move] = False
    for cup in cups:
        total[cup] = 0
    first = last = 0
    if position != _OFF_BOOK:
        first, last = game.first_line[position], game.first_line[position + 1]
    for line in range(first, last):
        move, at = game.move[line], game.first_weight[line]
        made[move], line_of[move] = True, line
        for cup in range(len(total)):
            present = game.cups[line, cup // 8] >> (7 - cup % 8) & 1
            chances[move, cup] = game.weights[at] if present else 0
            total[cup] += chances[move, cup]
            at += present
    for cup in cups:
        if total[cup]:
            for line in range(first, last):
                chances[game.move[line], cup] /= total[cup]
    for cup in cups:
        if not total[cup]:
            move = game.off_book[rung, cup]
            if not made[move]:
                made[move], line_of[move] = True, _OFF_BOOK
                for other in cups:
                    chances[move, other] = 0
            chances[move, cup] = 1


@_compiled
def _answer(game: _Arrays, line: int, rung: int) -> int:
    if line != _OFF_BOOK:
        for position in range(game.first_answer[line], game.first_answer[line + 1]):
            if game.rung[position] == rung:
                return position
    return _OFF_BOOK


@_compiled
def _all_challenge(game: _Arrays, rung: int, cups: Any) -> bool:
    for cup in cups:  # noqa: SIM110  (Numba has no generators)
        if game.off_book[rung, cup] != CHALLENGE:
            return False
    return True


@_compiled
def _walk(
    game: _Arrays, scratch: _Scratch, depth: int,
    position: int, rung: Any, cups: Any, reach: Any, value: Any,
) -> None:  # fmt: skip
    """Set `value` to each adversary cup's winnings when the book is to answer `rung`."""
    for cup in range(len(value)):
        value[cup] = 0
    if not len(cups):
        return
    _read(game, scratch, depth, position, rung, cups)
    onward, best, after = scratch.reach[depth], scratch.best[depth], scratch.value[depth]
    pays, settled = scratch.table[0], scratch.settled[depth]
    for move in range(_MOVES):
        if not scratch.made[depth, move]:
            continue
        count = 0
        for cup in cups:
            if scratch.chances[depth, move, cup]:
                onward[cup] = reach[cup] * scratch.chances[depth, move, cup]
                scratch.cups[depth, count] = cup
                count += 1
        movers = scratch.cups[depth, :count]

        if rung != START and move in (CHALLENGE, TOP_CHALLENGE):
            stake = game.low_stake if move == CHALLENGE else game.top_stake
            _showdown(game, scratch, rung, movers, onward)
            held = game.held[game.suit[rung]]
            for cup in range(len(value)):
                value[cup] += stake * pays[held[cup]]
            continue

        # The adversary may challenge the move, for the lowest stake or the highest...
        _showdown(game, scratch, move, movers, onward)
        for own in range(len(pays)):
            stake = game.top_stake if pays[own] < 0 else game.low_stake
            pays[own] = -np.inf if move == START else -stake * pays[own]
        held = game.held[game.suit[move]]
        for cup in range(len(best)):
            best[cup] = pays[held[cup]]
        # ...or make any raise.
        for suit in range(len(settled)):
            settled[suit] = False
        for raised in game.raises[move]:
            if not raised:
                break
            answer = _answer(game, scratch.line[depth, move], raised)
            if answer != _OFF_BOOK or not _all_challenge(game, raised, movers):
                _walk(game, scratch, depth + 1, answer, np.int64(raised), movers, onward, after)
                for cup in range(len(best)):
                    best[cup] = max(best[cup], after[cup])
            elif not settled[game.suit[raised]]:
                settled[game.suit[raised]] = True
                _showdown(game, scratch, raised, movers, onward)
                held = game.held[game.suit[raised]]
                for cup in range(len(best)):
                    best[cup] = max(best[cup], game.low_stake * pays[held[cup]])
        for cup in range(len(value)):
            value[cup] += best[cup]

    if position != _OFF_BOOK and game.watched[position] >= 0:
        mass = 0.0
        for cup in cups:
            mass += reach[cup]
        for cup in range(len(value)):
            game.winnings[game.watched[position], cup] = value[cup] / mass
