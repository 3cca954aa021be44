"""What a book says of a position, and how far to believe that the other player goes by it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dicecup.book import library
from dicecup.book.book import OPENER, SECOND, Book
from dicecup.book.duel import START, Row
from dicecup.coach.book_search import against_book
from dicecup.game.round import MEMORY, Round, View

_TRUST = 0.9  # in a player who has made no call yet that the book would not
_NEGLIGIBLE = 0.01

_chances = lru_cache(maxsize=64)(Book.chances)  # each call of a round reads the same bids again


@dataclass(frozen=True, slots=True)
class BookAnalysis:
    """The figures, if the other player goes by the book and we then play our best against it."""

    book: Book
    trust: float  # the chance that they do
    cups: Row  # the chance of each cup of theirs, in the book's order
    raises: Row  # [margin or winning chance, raise], from the lowest raise

    def chance_of(self, missing: int, face: int, wild: bool) -> float:
        """Return the chance that their cup adds at least `missing` to a bid."""
        duel = self.book.duel
        suit = duel.suits.index((face, wild and face != 1))
        return float(self.cups @ (duel.held[suit] >= missing))


def consult(book: Book, view: View) -> BookAnalysis | None:
    """Return the book's figures, or None if the other player has shown that they ignore it."""
    duel, other = book.duel, view.bidding.seat_after(view.seat)
    strays = sum(_count_off_book(book, round_, other) for round_ in view.past[-MEMORY:])
    trust = _TRUST / 2**strays
    rungs, cups = duel.rungs_of(view.bidding), duel.chance
    if len(rungs) % 2:
        answers, path = {START: OPENER}, [START, *rungs]
    else:
        answers, path = book.answers(SECOND, START), rungs
    for ours, theirs in zip(path[::2], path[1::2], strict=True):
        position = answers.get(ours)
        cups = cups * _chances(book, position, ours).get(theirs, 0.0)
        if not (by_book := float(cups.sum())):
            return None
        # Bayes' rule, against a player who is as likely to make one kind of bid as another.
        trust = trust * by_book / (trust * by_book + (1 - trust) / len(duel.suits))
        cups, answers = cups / by_book, book.answers(position, theirs)
    if trust < _NEGLIGIBLE:
        return None
    raises = duel.raises[rungs[-1] if rungs else START]
    moves = np.array(list(raises.values()), np.int64)
    cup = duel.cup_number[tuple(sorted(view.hand))]
    return BookAnalysis(book, trust, cups, np.array(against_book(book, cup, cups, moves, answers)))


def _count_off_book(book: Book, round_: Round, seat: int) -> int:
    """Count the seat's own calls that the book never makes with the cup that it held."""
    moves, made_by = round_.moves, round_.made_by
    own = (move for move in _off_book_moves(book, round_) if moves[move].seat == seat)
    return sum(made_by[move] in ("player", "hint") for move in own)


@lru_cache(maxsize=4096)
def _off_book_moves(book: Book, round_: Round) -> tuple[int, ...]:
    if not library.fits(book, round_.bidding) or not set(round_.hands) <= {(), *book.duel.cups}:
        return ()
    return tuple(
        move
        for move, (before, (seat, call)) in enumerate(round_.replay())
        if call not in book.policy(before.view(seat))
    )
