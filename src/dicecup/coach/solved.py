"""What each call is worth against `master`, in a round that its book has solved.

The other player is taken to be `master`, who now and then strays and plays as a plain person
would. While its bids fit the book, straying explains next to nothing and the figures are those of
a best response. After a bid that `master` would never make, straying explains everything.
"""

from dataclasses import dataclass

import numpy as np

from dicecup.bots.book.book import OPENER, SECOND, Book
from dicecup.bots.book.duel import START, Row
from dicecup.bots.master import Master, full_duel
from dicecup.coach.book_search import wins_against_book
from dicecup.coach.stray import Stray, stray_for
from dicecup.game.calls import Call, Challenge
from dicecup.game.dealing import Cup
from dicecup.game.view import View

_STRAYS = 0.1  # the share of its turns


@dataclass(frozen=True, slots=True)
class Appraisal:
    win_chance: dict[Call, float]  # making this call, and following the top advice from then on
    cups: dict[Cup, float]  # the chance of each cup that the other player may hold


def appraise(view: View) -> Appraisal | None:
    """None unless a book fits the round and the seat is on turn."""
    if view.turn != view.seat or not full_duel(view.bidding):
        return None
    book = Master().book_for(view.rules)
    return _appraise(book, view) if book else None


def _appraise(book: Book, view: View) -> Appraisal:
    duel, stray = book.duel, stray_for(book.duel)
    rungs, cup = duel.climb(view.bidding), duel.cup_number[tuple(sorted(view.hand))]
    standing = rungs[-1] if rungs else START
    answers, by_book, astray = _read_bids(book, stray, rungs)
    raises = duel.raises[standing]
    moves = np.array(list(raises.values()), np.int64)
    true = duel.held[duel.suit].T + duel.held[duel.suit, cup] >= duel.claim  # [other cup, rung]

    wins = stray.wins(moves, true, astray + _STRAYS * by_book)
    if by_book.any():
        wins += (1 - _STRAYS) * wins_against_book(book, cup, true, by_book, moves, answers)
    cups = by_book + astray
    total = cups.sum()
    chances: dict[Call, float] = dict(zip(raises, (wins / total).clip(0, 1).tolist(), strict=True))
    if rungs:
        chances[Challenge()] = float(cups[~true[:, standing]].sum() / total)
    return Appraisal(chances, dict(zip(duel.cups, (cups / total).tolist(), strict=True)))


def _read_bids(book: Book, stray: Stray, rungs: list[int]) -> tuple[dict[int, int], Row, Row]:
    """The book's position after each bid that we could make now, and for each of the other's cups
    the chance of having come here by the book, and having strayed on the way."""
    by_book, astray = book.duel.chance, np.zeros(len(book.duel.cups))
    if len(rungs) % 2:
        answers, path = {START: OPENER}, [START, *rungs]
    else:
        answers, path = book.answers(SECOND, START), rungs
    for ours, theirs in zip(path[::2], path[1::2], strict=True):
        position = answers.get(ours)
        astray = (astray + _STRAYS * by_book) * stray.chances(ours, theirs)
        by_book = (1 - _STRAYS) * by_book * book.chances(position, ours).get(theirs, 0.0)
        answers = book.answers(position, theirs)
        total = by_book.sum() + astray.sum()  # a long run of odd bids would underflow
        by_book, astray = by_book / total, astray / total
    return answers, by_book, astray
