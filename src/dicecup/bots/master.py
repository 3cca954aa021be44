"""`master`: a solved book where one fits, and elsewhere the network with its memory."""

from math import hypot
from pathlib import Path
from typing import TYPE_CHECKING

from dicecup.book import library
from dicecup.bots.base import Policy
from dicecup.game import stakes
from dicecup.game.bidding import Bidding
from dicecup.game.round import MEMORY, View
from dicecup.game.rules import Rules

if TYPE_CHECKING:
    from dicecup.book.book import Book

_FEWEST_ROUNDS = 10  # needed to show a habit
_Z = 1.28  # standard errors: luck alone gives such a lead one time in ten


def has_book(rules: Rules) -> bool:
    """Return whether the library has a book for two players with full cups."""
    return library.has_book(rules, [rules.dice] * 2)


class Master:
    def __init__(self, book: str | Path | None = None) -> None:
        """`book` is a file from `dicecup solve`, which is preferred to the library's books."""
        self.own_book: Book | None = None
        if book is not None:
            from dicecup.book import book as books

            self.own_book = books.Book.load(Path(book))

    def book_for(self, rules: Rules) -> "Book | None":
        """Return the book for two players with full cups, if there is one."""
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
    """Return whether to leave the safe book for the network, which exploits habits.

    It leaves only if its recent lead, less one worst loss, is more than luck explains, so that it
    risks only winnings. The seat's cup plays no part, or leaving would show what it holds.
    """
    playing = [dice > 0 for dice in view.bidding.dice]
    margins = [
        outcome.margins[view.seat]
        for round_ in view.past[-MEMORY:]
        if (outcome := round_.outcome) and [dice > 0 for dice in round_.bidding.dice] == playing
    ]
    rules = view.rules
    top_stake = stakes.stake(rules.max_stake, doubles=rules.max_doubles)
    worst = stakes.worst_penalty(top_stake, rules.wide_miss)
    # Between equal players, hypot(*margins) is the standard error of the margins' sum.
    return len(margins) >= _FEWEST_ROUNDS and sum(margins) - worst >= _Z * hypot(*margins)
