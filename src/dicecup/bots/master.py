"""`master`: a solved book where one fits, and the network with its memory elsewhere."""

from collections.abc import Sequence
from copy import copy
from operator import is_
from pathlib import Path
from typing import TYPE_CHECKING

from dicecup.book import library
from dicecup.bots.base import Policy
from dicecup.bots.ledger import Ledger
from dicecup.bots.memory import Memory
from dicecup.game.bidding import Bidding
from dicecup.game.round import MEMORY, Round, View
from dicecup.game.rules import Rules

if TYPE_CHECKING:
    from dicecup.book.book import Book
    from dicecup.network.reads import Reads

_MOST_WEIGHT = 2  # times: how much each of an opponent's first rounds counts, away from the book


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
        self._memories: Sequence[Memory] = ()
        # By own seat and opponent's: the last past that was read, and its ledger.
        self._read: dict[tuple[int, int], tuple[tuple[Round, ...], Ledger]] = {}

    def remembering(self, memories: Sequence[Memory]) -> "Master":
        """Return a Master that goes by a memory of each seat, in place of `view.past`."""
        master = copy(self)
        master._memories = memories
        return master

    def book_for(self, rules: Rules, dice: tuple[int, int] | None = None) -> "Book | None":
        """Return the book for an opener and a second player, by default with full cups."""
        return self.book_at(Bidding.start(rules, dice or [rules.dice] * 2))

    def book_at(self, bidding: Bidding) -> "Book | None":
        """Return the book for a round, if there is one."""
        if self.own_book and library.fits(self.own_book, bidding):
            return self.own_book
        return library.find(bidding)

    def policy(self, view: View) -> Policy:
        if not view.legal_calls():
            return {}
        if not (book := self.book_at(view.bidding)):
            return _network_policy(view, [memory.reads for memory in self._memories])
        opponent = view.bidding.seat_after(view.seat)
        ledger = self.ledger(view.seat, opponent, view.past)
        return self._exploit(view, opponent, ledger) if ledger.leaves(book) else book.policy(view)

    def ledger(self, seat: int, opponent: int, past: tuple[Round, ...]) -> Ledger:
        """Return what Master, at `seat`, has on record against an opponent."""
        if self._memories:
            return self._memories[opponent].ledger
        known, ledger = self._read.get((seat, opponent), ((), Ledger()))
        if not _continues(past, known):
            known, ledger = (), Ledger()
        for round_ in past[len(known) :]:
            dice = dict(enumerate(round_.bidding.dice))
            if dice.get(opponent):
                book = self.book_at(round_.bidding) if dice.get(seat) else None
                ledger = ledger.after(round_, opponent, book)
        self._read[seat, opponent] = past, ledger
        return ledger

    def _exploit(self, view: View, opponent: int, ledger: Ledger) -> Policy:
        """Return the network's favourite call, with extra weight on a read of a few rounds.

        The network mixes its calls and doubts its reads to be safe, which here the stop sees to.
        """
        from dicecup.network.reads import reads

        known: list[Reads] = [memory.reads for memory in self._memories] or [
            reads(view.past[-MEMORY:], seat) for seat in range(len(view.bidding.dice))
        ]
        weight = min(max(MEMORY / max(ledger.rounds, 1), 1), _MOST_WEIGHT)
        known[opponent] = {
            name: (weight * hits, weight * chances)
            for name, (hits, chances) in known[opponent].items()
        }
        policy = _network_policy(view, known)
        return {max(policy, key=policy.__getitem__): 1.0}


def _network_policy(view: View, reads: "Sequence[Reads]") -> Policy:
    # NumPy is slow to load, and an interface that only asks `has_book` should not wait for it.
    from dicecup.network.appraisal import appraise

    return appraise(view, reads=reads).policy


def _continues(past: Sequence[Round], known: Sequence[Round]) -> bool:
    return len(past) >= len(known) and all(map(is_, known, past))
