"""The best play of one cup against a book, searched a level of the tree at a time.

With stakes, a value is a complex number: the penalties won, and as its imaginary part the rounds
won. NumPy orders those by their real parts, so one search finds the best play and both its figures.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicecup.book.book import Book, Indices, spans
from dicecup.book.duel import CHALLENGE, TOP_CHALLENGE, Row

Values = NDArray[Any]

_LEAST_REACH = 0.005  # a line that is taken less often than this is not followed further


def against_book(
    book: Book, cup: int, reach: Row, bids: Indices, answers: dict[int, int]
) -> tuple[Row, Row]:
    """Return the margin and the winning chance of each of our `bids`.

    `reach` is the chance of each of the other player's cups. `answers` has the positions in which
    the book answers some of the bids.
    """
    search, stakes = _search(book, cup), book.rules.max_stake > 1
    reach = reach.astype(np.float32)
    values = (search.off_book @ reach)[bids]
    positions = np.array([answers.get(bid, -1) for bid in bids.tolist()], np.int64)
    rows = book.rating_row[positions]
    rated = (positions >= 0) & (rows >= 0) & (not stakes or book.win_ratings is not None)
    rows = rows[rated]
    values[rated] = book.rules.max_stake * (book.ratings[rows, cup] / 127.5 - 1)
    if book.win_ratings is not None:
        values[rated] += 1j * (book.win_ratings[rows, cup] / 127.5 - 1)
    small = (positions >= 0) & ~rated
    values[small] = search.values(positions[small], np.tile(reach, (small.sum(), 1)))
    return values.real, ((values.imag if stakes else values) + 1) / 2


class _Search:
    def __init__(self, book: Book, cup: int) -> None:
        self.book, duel, most = book, book.duel, book.rules.max_stake
        stakes = np.array([1, most], np.float32)
        self.low, self.top = stakes + np.complex64(1j) if most > 1 else stakes
        held = duel.held[duel.suit]
        # [rung, other cup]: 1 where the bid is true, else -1.
        self.true = (held >= duel.claim[:, None] - held[:, [cup]]) * np.float32(2) - 1
        # [rung, other cup]: what our bid wins off the book, where we challenge any raise for 1.
        moves = duel.off_book_moves
        last = np.where(moves == CHALLENGE, self.true, -np.take_along_axis(self.true, moves, 0))
        self.off_book = last * self.low

    def values(self, positions: Indices, reach: Row) -> Values:
        """Return the value of each position to us. `reach` has a row for each."""
        if not len(positions):
            return np.zeros(0)
        book = self.book
        lines, line_count = spans(book.first_line, positions), book.line_count[positions]
        owner = np.repeat(np.arange(len(positions)), line_count)
        standing, weights = book.rung[positions], book.weights_of(lines)
        totals = np.zeros(reach.shape, np.float32)
        nth = lines - book.first_line[positions][owner]
        for n in range(line_count.max()):  # several times faster than `np.add.at`
            totals[line_count > n] += weights[nth == n]
        values: Values = np.einsum("pc,pc->p", reach * (totals == 0), self.off_book[standing])

        onward = weights * (reach / totals.clip(1))[owner]
        moves, mass = book.move[lines], onward.sum(1)
        raised = (moves != CHALLENGE) & (moves != TOP_CHALLENGE)
        stands = np.einsum("lc,lc->l", onward, self.true[np.where(raised, moves, standing[owner])])
        best = np.where(
            raised,
            -stands * np.where(stands < 0, self.top, self.low),  # if we challenge
            stands * np.where(moves == TOP_CHALLENGE, self.top, self.low),
        )
        followed = raised & (mass > _LEAST_REACH)
        if followed.any():
            replies = self._replies(lines[followed], onward[followed])
            best[followed] = np.maximum(best[followed], replies)
        np.add.at(values, owner, best)
        return values

    def _replies(self, lines: Indices, onward: Row) -> Values:
        """Return what our best raise wins after each of the book's raises."""
        book = self.book
        # Row by row, or BLAS would start threads, which a busy machine delays.
        replies = (self.off_book @ onward[:, :, None])[:, :, 0]
        replies[~book.duel.is_raise[book.move[lines]]] = -np.inf
        answers = spans(book.first_answer, lines)
        after = np.repeat(np.arange(len(lines)), book.answer_count[lines])
        replies[after, book.rung[answers]] = self.values(answers, onward[after])
        best: Values = replies.max(1)
        return best


_search = lru_cache(maxsize=16)(_Search)  # a cup is asked about again and again in one round
