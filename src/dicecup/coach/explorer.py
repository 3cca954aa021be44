"""The explorer: what strong play does after some calls, and what the last one says of a cup."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from dicecup.book import library
from dicecup.book.book import Book
from dicecup.coach.advice import Source, rounded_chance
from dicecup.coach.ranges import Turn, turn_at
from dicecup.coach.solved import covers
from dicecup.coach.strong import strong_mix
from dicecup.coach.wording import percent
from dicecup.game.bidding import Bidding
from dicecup.game.calls import FACES, Bid, Call, call_in_words
from dicecup.game.counting import count_cup
from dicecup.game.dealing import must_reroll
from dicecup.game.errors import BadDeal
from dicecup.game.round import View
from dicecup.game.rules import Rules
from dicecup.text.files import within
from dicecup.words import Message, Refusal, excerpt

# Off the book, each call takes a pass through the network for every cup.
MOST_CALLS, MOST_DICE = 20, 6

_MOST_OF_FACE, _MOST_WILDS = 4, 2  # a group of cups has this many or more

_Groups: TypeAlias = tuple[tuple[float | None, ...], ...]


@dataclass(frozen=True, slots=True)
class Share:
    call: Call
    share: float


@dataclass(frozen=True, slots=True)
class Reading:
    """What a call says of its maker's cup."""

    face: int  # of the bid that was made or challenged
    share: float  # how often strong play makes the call
    held_before: float  # how many dice the cup adds to that bid, on average
    held_after: float
    # How often each group of cups makes the call, or None if no such cup comes this way. There is
    # a row for each number of wilds, or one if nothing was wild, and a column for each number of
    # the face. The last of each stands for that many or more.
    groups: _Groups
    text: Message


@dataclass(frozen=True, slots=True)
class Exploration:
    calls: tuple[Share, ...]  # of the seat on turn, commonest first; none after a challenge
    reading: Reading | None  # of the last call
    source: Source
    left_book: int | None  # the call, from 0, at which the line leaves the book
    origin: Message  # those two in words


def line_of(
    rules: Rules, dice: Sequence[int], calls: Sequence[str], palifico: bool = False
) -> Bidding:
    """Return the bidding after calls that are made in turn. The first of `dice` opens."""
    if len(calls) > MOST_CALLS:
        raise Refusal("explore_too_long", limit=MOST_CALLS)
    if not all(0 < size <= MOST_DICE for size in dice):
        raise Refusal("explore_dice", limit=MOST_DICE)
    bidding = Bidding.start(rules, dice, 0, palifico)
    for number, text in enumerate(calls, start=1):
        with within(Message("place.lone_call", call=number, text=excerpt(text))):
            if bidding.challenged:
                raise BadDeal("round_over")
            bidding = bidding.play(text)
    return bidding


def explore(bidding: Bidding, hand: Sequence[int] = ()) -> Exploration:
    """Return strong play's calls with `hand`, or else over all cups that it would hold here."""
    book, turns = library.find(bidding), [(before, move.call) for before, move in bidding.replay()]
    left = _left_book(book, turns) if book else None
    if bidding.turn is None or bidding.challenged:
        mix, by_book = {}, turn_at(turns[-1][0], book).by_book > 0.5
    elif hand:
        view = _view(bidding, bidding.turn, hand)
        mix, by_book = strong_mix(view), bool(book and covers(book, view))
    else:
        turn = turn_at(bidding, book)
        mix, by_book = {call: turn.share(call) for call in turn.chances}, turn.by_book > 0.5
    if left is not None:
        call = call_in_words(turns[left][1], ravens=bidding.rules.ravens)
        origin = Message("explore.answered" if by_book else "explore.left", call=call)
    else:
        origin = Message(f"explore.{'book' if by_book else 'other_cup' if book else 'no_book'}")
    ranked = sorted(mix.items(), key=lambda item: -item[1])
    return Exploration(
        calls=tuple(Share(call, rounded_chance(share)) for call, share in ranked if share),
        reading=_reading(book, *turns[-1]) if turns else None,
        source="book" if by_book else "expert",
        left_book=left,
        origin=origin,
    )


def _view(bidding: Bidding, seat: int, hand: Sequence[int]) -> View:
    cup = tuple(sorted(hand))
    if len(cup) != bidding.dice[seat] or not all(die in FACES for die in cup):
        raise BadDeal("explore_hand", count=bidding.dice[seat])
    if must_reroll(bidding.rules, cup):
        raise BadDeal("must_reroll", cup=1)
    return View(seat, cup, bidding)


def _left_book(book: Book, turns: Sequence[tuple[Bidding, Call]]) -> int | None:
    """Return the first call that the book never makes, or has no answer to."""
    for index, (before, call) in enumerate(turns):
        if not turn_at(before, book).share(call):
            return index
        if isinstance(call, Bid) and book.find(book.duel.rungs_of(before.play(call))) is None:
            return index
    return None


def _reading(book: Book | None, before: Bidding, call: Call) -> Reading:
    turn, rules = turn_at(before, book), before.rules
    bid = call if isinstance(call, Bid) else before.bid
    assert bid is not None
    wild = bid.face != 1 and before.wild_after(bid)
    held = np.array([count_cup(rules, cup, bid.face, wild) for cup in turn.cups])
    means = [
        round(float(weights @ held), 2) for weights in (turn.weights, turn.weights_after(call))
    ]
    by_wilds = before.wild and bid.face != 1  # they matter to a bid that ends them, too
    groups = _groups(turn, call, bid.face, by_wilds)

    share, kind = turn.share(call), "bid" if isinstance(call, Bid) else "challenge"
    text = Message(
        f"explore.says.{kind if share else 'nothing'}",
        share=percent(share),
        before=f"{means[0]:.1f}",
        after=f"{means[1]:.1f}",
    )
    return Reading(bid.face, rounded_chance(share), means[0], means[1], groups, text)


def _groups(turn: Turn, call: Call, face: int, by_wilds: bool) -> _Groups:
    """Return how often each group of cups makes the call, laid out as `Reading.groups`."""
    places = np.array([(cup.count(1) * by_wilds, cup.count(face)) for cup in turn.cups])
    rows, columns = places.clip(max=(_MOST_WILDS, _MOST_OF_FACE)).T
    weight, makes = np.zeros((2, rows.max() + 1, columns.max() + 1))
    np.add.at(weight, (rows, columns), turn.weights)
    np.add.at(makes, (rows, columns), turn.weights * turn.chances.get(call, 0.0))
    return tuple(
        tuple(
            rounded_chance(part / whole) if whole else None
            for part, whole in zip(*row, strict=True)
        )
        for row in zip(makes.tolist(), weight.tolist(), strict=True)
    )
