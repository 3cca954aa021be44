"""What a book says of a position, and how far this round's bids fit it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dicecup.book import library
from dicecup.book.book import Book
from dicecup.book.duel import OPENER, SECOND, START, Row
from dicecup.coach.book_search import against_book
from dicecup.game.calls import Call
from dicecup.game.round import MEMORY, Helped, Round, View

# The chance that the other player goes by the book, before they bid. Were it 1, a bid that the book
# makes with only a few odd cups would be taken as proof of those cups.
_TRUST = 0.97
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
    """Return the book's figures, or None if the other player has made a bid that it never makes."""
    duel, trust = book.duel, _TRUST
    rungs = duel.rungs_of(view.bidding)
    if len(rungs) % 2:
        cups, answers, path = duel.chance[OPENER], {START: OPENER}, [START, *rungs]
    else:
        cups, answers, path = duel.chance[SECOND], book.answers(SECOND, START), rungs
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


def covers(book: Book, view: View) -> bool:
    """Return whether the book was solved for this cup after these bids."""
    duel = book.duel
    if (position := book.find(duel.rungs_of(view.bidding))) is None:
        return False
    return bool(book.solved_cups(position)[duel.cup_number[tuple(sorted(view.hand))]])


def would_call(book: Book, view: View, call: Call) -> bool:
    """Return whether the book, with this cup, makes the seat's earlier bids and then this call."""
    own = [(before, made) for before, (seat, made) in view.bidding.replay() if seat == view.seat]
    own.append((view.bidding, call))
    return all(made in book.policy(View(view.seat, view.hand, before)) for before, made in own)


def strays(book: Book, past: Sequence[Round], seat: int) -> int:
    """Count the seat's recent calls that the book never makes with the cup that it held."""
    return sum(_strays(book, round_, round_.helped, seat) for round_ in past[-MEMORY:])


@lru_cache(maxsize=4096)
def _strays(book: Book, round_: Round, helped: Helped, seat: int) -> int:
    """Count one round's. `helped` is for the cache's key: `Round`'s equality ignores it."""
    seated = seat < len(round_.hands) and library.fits(book, round_.bidding)
    return book.strays(round_, seat) if seated else 0
