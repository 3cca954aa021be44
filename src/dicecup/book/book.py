"""A book in memory, and its file: a NumPy `.npz` archive without pickles.

A position is a turn of the book's player, known by all the bids before it. It has a line for each
move that some cup makes there, and a line has a position for each answer that the book expects.
Positions are in breadth-first order. 0 is the opener's first turn, and 1 the second seat's root,
whose one line, move 0, waits for the opening. A cup with no weight plays by the off-book rule.

Cups are numbered in sorted order: the opener's, then the second player's if their size differs.
A rung is a standing bid together with whether ones are wild. Rung 0 is the start, and the others
are numbered as they turn up when each rung's raises are listed in turn, lowest first. A move is
the rung of a raise, 0 for a challenge, or 255 for a challenge at the highest stake.

The arrays of version 2 are uint8 unless said:

    header        JSON text with `version`, `rules`, `settings` and `dice`, the two cups' sizes.
                  Version 1 lacks `dice`, and has full cups.
    rung          by position: the bid to be answered
    line_count    by position: how many lines it has
    move          by line: its move
    answer_count  by line: how many positions follow it
    cups          by line: a bit for each cup that makes the move, highest bit first
    weights       by bit that is set: how likely that cup's move is; uint16 for a target under 0.01
    rated         int64, ascending: the positions with over 40 in their subtree
    ratings       by rated position: each adversary cup's winnings there, for the coach, from 0
                  (minus the top stake) to 255 (plus)
    win_ratings   the same for its winning chance. Only with stakes, and optional: without them
                  the coach searches, more slowly.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import cached_property
from io import BufferedReader
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from dicecup.book.duel import CHALLENGE, OPENER, SECOND, START, TOP_CHALLENGE, Duel, Row, duel_for
from dicecup.game.calls import Call
from dicecup.game.round import BY_THEMSELVES, Round, View
from dicecup.game.rules import Rules
from dicecup.words import Refusal, excerpt

VERSION = 2

Bytes: TypeAlias = NDArray[np.uint8]
MoveWeights: TypeAlias = NDArray[np.uint8 | np.uint16]
Indices: TypeAlias = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Book:
    """A strategy for both seats. Positions are breadth-first, so counts link them."""

    duel: Duel
    rung: Bytes  # [position]: the bid to be answered
    line_count: Bytes  # [position]
    move: Bytes  # [line]
    answer_count: Bytes  # [line]
    cups: Bytes  # [line, byte]: one bit for each cup that makes the move
    weights: MoveWeights  # one for each bit that is set: how likely the cup is to make the move
    rated: Indices  # the positions with so much below them that a search would be slow
    ratings: Bytes  # [rated, cup]: a best response's winnings there, from -max_stake at 0 to 255
    win_ratings: Bytes | None = None  # with stakes: its chance of winning too, out of 255

    @property
    def rules(self) -> Rules:
        return self.duel.rules

    @cached_property
    def first_line(self) -> Indices:
        return _starts(self.line_count)

    @cached_property
    def first_answer(self) -> Indices:
        return _starts(self.answer_count) + SECOND + 1

    @cached_property
    def first_weight(self) -> Indices:
        return _starts(np.bitwise_count(self.cups).sum(1, dtype=np.uint16))

    @cached_property
    def rating_row(self) -> Indices:
        """For each position, its row of the ratings, or -1."""
        rows = np.full(len(self.rung), -1)
        rows[self.rated] = np.arange(len(self.rated))
        return rows

    def weights_of(self, lines: Indices) -> MoveWeights:
        """Return the weights by line and cup, with 0 where the cup does not make the move."""
        present = np.unpackbits(self.cups[lines], axis=1, count=len(self.duel.cups))
        weights = np.zeros(present.shape, self.weights.dtype)
        made = np.flatnonzero(present.view(np.bool_))
        weights.ravel()[made] = self.weights.take(spans(self.first_weight, lines))
        return weights

    def solved_cups(self, position: int) -> NDArray[np.bool_]:
        """Return, for each cup, whether the book has a move for it in a position."""
        weights = self.weights_of(np.arange(*self.first_line[position : position + 2]))
        return np.asarray(weights.any(0))

    def chances(self, position: int | None, rung: int) -> dict[int, Row]:
        """Return each move's chance for each cup. A position of None is off the book."""
        chances: dict[int, Row] = {}
        silent = np.ones(len(self.duel.cups), np.bool_)
        if position is not None:
            lines = np.arange(*self.first_line[position : position + 2])
            weights = self.weights_of(lines)
            total = weights.sum(0)
            chances = dict(zip(self.move[lines].tolist(), weights / total.clip(1), strict=True))
            silent = total == 0
        off_book = self.duel.off_book_moves[rung]
        for move in set(off_book[silent].tolist()):
            chances[move] = chances.get(move, 0.0) + 1.0 * (silent & (off_book == move))
        return chances

    def answers(self, position: int | None, move: int) -> dict[int, int]:
        """Return the position for each bid that the book expects in answer to a move of its own."""
        if position is not None:
            for line in range(*self.first_line[position : position + 2]):
                if self.move[line] == move:
                    first, last = self.first_answer[line : line + 2].tolist()
                    return {rung: n for n, rung in enumerate(self.rung[first:last].tolist(), first)}
        return {}

    def find(self, rungs: list[int]) -> int | None:
        """Return the position of whoever is to answer these bids, or None off the book."""
        position: int | None = SECOND if len(rungs) % 2 else OPENER
        path = [START, *rungs] if position == SECOND else rungs
        for move, answer in zip(path[::2], path[1::2], strict=True):
            position = self.answers(position, move).get(answer)
        return position

    def policy(self, view: View) -> dict[Call, float]:
        duel = self.duel
        rungs, cup = duel.rungs_of(view.bidding), duel.cup_number[tuple(sorted(view.hand))]
        chances = self.chances(self.find(rungs), rungs[-1] if rungs else START)
        return {duel.call(move): float(row[cup]) for move, row in chances.items() if row[cup]}

    def strays(self, round_: Round, seat: int) -> int:
        """Count the calls of the seat's own player that the book never makes with its cup."""
        if round_.hands[seat] not in self.duel.cup_number:
            return 0
        return sum(
            move.seat == seat
            and by in BY_THEMSELVES
            and move.call not in self.policy(before.view(seat))
            for (before, move), by in zip(round_.replay(), round_.made_by, strict=False)
        )

    def write(self, file: BinaryIO) -> None:
        header = {
            "version": VERSION,
            "rules": self.rules.name,
            "settings": self.rules.house_rules,
            "dice": self.duel.dice,
        }
        arrays = {name: array for name in _ARRAYS if (array := getattr(self, name)) is not None}
        np.savez_compressed(file, header=np.array(json.dumps(header)), **arrays)

    @classmethod
    def load(cls, path: Path) -> "Book":
        with _opened(path) as (rules, dice, arrays):
            present = {name: arrays[name] for name in _ARRAYS if name in arrays}
            book = cls(duel_for(rules, dice), **present)
            if book._is_consistent():
                return book
        raise Refusal("not_a_book", path=str(path))

    def _is_consistent(self) -> bool:
        """Return whether every shape and link is valid. Compiled code follows them unchecked."""
        duel, positions, lines = self.duel, len(self.rung), len(self.move)
        shapes = [
            (self.rung, (self.first_answer[-1],)),
            (self.line_count, (positions,)),
            (self.move, (self.first_line[-1],)),
            (self.answer_count, (lines,)),
            (self.cups, (lines, (len(duel.cups) + 7) // 8)),
            (self.ratings, (len(self.rated), len(duel.cups))),
        ]
        if self.win_ratings is not None:
            shapes.append((self.win_ratings, self.ratings.shape))
        if any(array.dtype != np.uint8 or array.shape != shape for array, shape in shapes):
            return False
        if self.weights.dtype not in (np.uint8, np.uint16):
            return False
        if self.weights.shape != (self.first_weight[-1],):
            return False
        standing = np.repeat(self.rung, self.line_count)
        raising = (self.move != CHALLENGE) & (self.move != TOP_CHALLENGE)
        answered = np.repeat(self.move, self.answer_count)
        return bool(
            not self.rung[: SECOND + 1].any()
            and self.rated.dtype == np.int64
            and ((self.rated >= 0) & (self.rated < positions)).all()
            and np.flatnonzero(~raising & (standing == START)).tolist() == [self.first_line[SECOND]]
            and self.move[self.first_line[SECOND] : self.first_line[SECOND + 1]].tolist() == [START]
            and duel.is_raise[standing[raising], self.move[raising]].all()
            and duel.is_raise[answered, self.rung[SECOND + 1 :]].all()
        )


_ARRAYS = [field.name for field in fields(Book)[1:]]


def read_header(path: Path) -> tuple[Rules, tuple[int, int]]:
    """Return the rules and the cups' sizes of the book in a file, without loading the book."""
    with _opened(path) as (rules, dice, _):
        return rules, dice


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Rules, tuple[int, int], Mapping[str, Any]]]:
    with reading(path, "not_a_book") as file, np.lib.npyio.NpzFile(file) as arrays:
        header = json.loads(str(arrays["header"]))
        if header["version"] not in (1, VERSION):
            raise Refusal("book_version", found=excerpt(header["version"]), known=VERSION)
        rules = Rules.preset(header["rules"], **header["settings"])
        opener, second = map(int, header.get("dice", [rules.dice] * 2))
        yield rules, (opener, second), arrays


@contextmanager
def reading(path: Path, malformed: str) -> Iterator[BufferedReader]:
    """Open a book or a checkpoint. If it cannot be decoded, refuse it with the code `malformed`."""
    try:
        with path.open("rb") as file:
            yield file
    except Refusal:
        raise
    except OSError as error:
        raise Refusal("solver_unread", path=str(path), reason=str(error.strerror)) from error
    except (BadZipFile, EOFError, LookupError, TypeError, ValueError, zlib.error) as error:
        raise Refusal(malformed, path=str(path)) from error


def spans(starts: Indices, picked: Indices) -> Indices:
    """Return `range(starts[i], starts[i + 1])` for each picked `i`, end to end."""
    ends = starts[picked + 1]
    sizes = ends - starts[picked]
    shifts: Indices = (ends - sizes.cumsum()).repeat(sizes)
    return shifts + np.arange(len(shifts))


def _starts(counts: NDArray[Any]) -> Indices:
    return np.concatenate([[0], counts.cumsum(dtype=np.int64)])
