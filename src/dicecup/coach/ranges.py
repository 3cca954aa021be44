"""A seat's *range*: how likely each cup is after its bids, if it plays as strong play does."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dicecup.book.book import Book
from dicecup.book.duel import START, Row
from dicecup.game.bidding import Bidding
from dicecup.game.calls import Call
from dicecup.game.dealing import Cup
from dicecup.network.appraisal import policy_by_cup
from dicecup.odds.chances import counting_rules, every_cup


@dataclass(frozen=True, slots=True)
class Turn:
    """What the seat on turn may hold, and what strong play does with each cup."""

    cups: tuple[Cup, ...]
    weights: Row  # they add up to 1
    chances: dict[Call, Row]  # for the cups that have any weight
    by_book: float  # the weight of the cups that the book has a call for

    def share(self, call: Call) -> float:
        return float(self.weights @ self.chances[call]) if call in self.chances else 0.0

    def weights_after(self, call: Call) -> Row:
        """Return the range after a call. One that strong play never makes tells nothing."""
        share = self.share(call)
        return self.weights * self.chances[call] / share if share else self.weights


@lru_cache(maxsize=128)
def turn_at(bidding: Bidding, book: Book | None) -> Turn:
    """Return the turn after some bids, each made on turn. `book` is the round's, if it has one."""
    seat = bidding.turn
    assert seat is not None
    rolls = every_cup(counting_rules(bidding.rules), bidding.dice[seat])
    cups, weights = tuple(rolls), np.array(list(rolls.values())) / sum(rolls.values())
    if own := [(before, move.call) for before, move in bidding.replay() if move.seat == seat]:
        before, call = own[-1]
        weights = turn_at(before, book).weights_after(call)
    chances = _book_chances(book, bidding, cups) if book else {}
    covered = sum(chances.values(), np.zeros(len(cups))) > 0
    if rest := np.flatnonzero(~covered & (weights > 0)).tolist():
        for call, row in policy_by_cup(bidding, [cups[index] for index in rest]).items():
            chances.setdefault(call, np.zeros(len(cups)))[rest] = row
    return Turn(cups, weights, chances, float(weights @ covered))


def _book_chances(book: Book, bidding: Bidding, cups: tuple[Cup, ...]) -> dict[Call, Row]:
    """Return each call's chance for each cup, with none for a cup that the book leaves out."""
    duel = book.duel
    rungs = duel.rungs_of(bidding)
    if (position := book.find(rungs)) is None:
        return {}
    numbers, covered = [duel.cup_number[cup] for cup in cups], book.solved_cups(position)
    chances = book.chances(position, rungs[-1] if rungs else START)
    return {duel.call(move): (row * covered)[numbers] for move, row in chances.items()}
