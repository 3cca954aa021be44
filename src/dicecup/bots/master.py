"""`master`: a solved book where one fits, and elsewhere the network with its memory."""

from math import hypot
from pathlib import Path
from typing import TYPE_CHECKING

from dicecup.book import library
from dicecup.bots.base import Policy
from dicecup.game.bidding import Bidding
from dicecup.game.round import MEMORY, View
from dicecup.game.rules import Rules

if TYPE_CHECKING:
    from dicecup.book.book import Book

_FEWEST_ROUNDS = 10  # that can show a habit
_SURENESS = 1.28  # standard errors: luck alone gives such a lead one time in ten


def has_book(rules: Rules) -> bool:
    """Whether `master` has a book for two players with full cups. Scoring does not matter."""
    return library.has_book(rules, [rules.dice] * 2)


class Master:
    def __init__(self, book: str | Path | None = None) -> None:
        """`book` is a file from `dicecup solve`, to be used before those of the library."""
        self.own_book: Book | None = None
        if book is not None:
            from dicecup.book import book as books

            self.own_book = books.Book.load(Path(book))

    def book_for(self, rules: Rules) -> "Book | None":
        """For two players with full cups."""
        return self._book(Bidding.start(rules, [rules.dice] * 2))

    def policy(self, view: View) -> Policy:
        if not view.legal_calls():
            return {}
        if (book := self._book(view.bidding)) and not may_leave_book(view):
            return book.policy(view)
        # NumPy is slow to load, and an interface that only asks `has_book` should not wait for it.
        from dicecup.bots.network_bot import NetworkBot

        return NetworkBot(remembers=True).policy(view)

    def _book(self, bidding: Bidding) -> "Book | None":
        if self.own_book and library.fits(self.own_book, bidding):
            return self.own_book
        return library.find(bidding)


def may_leave_book(view: View) -> bool:
    """Whether this opponent has lately given away more than luck explains, and a round's worst
    loss on top. So whatever leaving the book costs is paid out of those winnings.

    The live cups play no part, or leaving the book would show what the seat holds.
    """
    playing = [dice > 0 for dice in view.bidding.dice]
    margins = [
        outcome.margins[view.seat]
        for round_ in view.past[-MEMORY:]
        if (outcome := round_.outcome) and [dice > 0 for dice in round_.bidding.dice] == playing
    ]
    rules = view.rules
    worst = rules.max_stake * 2 ** (rules.redouble * rules.redoubles + rules.wide_miss)
    return len(margins) >= _FEWEST_ROUNDS and sum(margins) - worst >= _SURENESS * hypot(*margins)
