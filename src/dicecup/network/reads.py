"""Statistics of how a player has played, from rounds whose cups were opened.

A *read* counts hits out of chances, such as bluffs out of bids. `stats` is all of one player's
reads, as [read][hits, chances], and a *profile* is those as inputs to the network.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from math import log
from typing import NamedTuple, TypeAlias

import numpy as np

from dicecup.game.calls import Bid, Challenge, Double, Exact, Move, Surrender
from dicecup.game.round import MEMORY, Round
from dicecup.network.position import WAYS, Floats, Numbers, Position, position_of, seats_in, way_of
from dicecup.network.priors import Tails, count_deviation, mean_count, prior_chance, tails_of


class Stat(IntEnum):
    """The kinds of read, in the order in which the network takes them."""

    # Of a player's bids:
    HELD = 0  # how much of the face it holds, from 0 to 1, where 0.5 is the average
    FIRST_HELD = auto()  # the same, for its first bid of a round
    LONGEST = auto()  # on the face that it holds most of
    BLUFF = auto()  # on a face that it holds less than the average of
    LIKELY = auto()  # their chance, by its own cup
    LONG_SHOT = auto()  # under 30% by its own cup
    JUMP = auto()  # over the least count
    FOLLOW = auto()  # of raises: on the standing face
    NO_WILDS = auto()  # of bids that could have used wild ones: those that do not
    # Of the bids that it faces on turn, in all and by their chance by its own cup:
    CHALLENGE = auto()
    CHALLENGE_HOPELESS = auto()  # under 20%
    CHALLENGE_DOUBTFUL = auto()  # to 45%
    CHALLENGE_EVEN = auto()  # to 70%
    CHALLENGE_LIKELY = auto()
    # Of its challenges, and of its answers to one:
    CHALLENGE_RIGHT = auto()
    TOP_STAKE = auto()
    CUT_IN = auto()
    DOUBLE = auto()
    SURRENDER = auto()


READS = len(Stat)
NAMES = [stat.name.lower() for stat in Stat]
# For these, a profile also says how many chances there have been.
_WITH_CONFIDENCE = (Stat.HELD.value, *range(Stat.CHALLENGE_HOPELESS, Stat.CHALLENGE_RIGHT + 1))
PROFILE = READS + len(_WITH_CONFIDENCE)


class Read(NamedTuple):
    hits: float
    chances: float


Reads: TypeAlias = Mapping[str, tuple[float, float]]  # one player's, by name


def reads(rounds: Iterable[Round], seat: int) -> dict[str, Read]:
    """Return a seat's reads by name, from the rounds that it played itself and not aloud."""
    return _named(_total(rounds, seat + 1)[seat])


def profiles(
    past: Sequence[Round], seats: Sequence[int], known: Sequence[Reads] | None = None
) -> list[list[float]]:
    """Return the profile of each of `seats`: from its `known` reads, or else the latest rounds."""
    rows = [[0.0] * PROFILE for _ in seats]
    if known:
        total = [[named.get(name, (0, 0)) for name in NAMES] for named in known]
    elif past:
        total = _total(past[-MEMORY:], max(seats) + 1).tolist()
    else:
        return rows
    for seat, row in zip(seats, rows, strict=True):
        fill_profile(total[seat], row)
    return rows


def fill_profile(stats: Numbers, out: Numbers) -> None:
    """Fill `out` with each read's log-odds, shrunk towards 0 while it has had few chances."""
    for read in range(READS):
        hits, chances = stats[read][0], stats[read][1]
        out[read] = 0.7 * log((hits + 1) / (chances - hits + 1))
    for place, read in enumerate(_WITH_CONFIDENCE):
        out[READS + place] = stats[read][1] / (stats[read][1] + 6)


def note_bid(
    position: Position, seat: int, tails: Tails, way: int, count: int, stats: Numbers
) -> None:
    """Add a bid to `stats`. For every `note_` function, `position` is from before the call."""
    held, dice = position.held[seat], position.dice[seat]
    surplus = (held[way] - mean_count(dice, way)) / count_deviation(dice, way)
    holding, most = min(max(0.5 + surplus / 3, 0.0), 1.0), 0
    for other in range(2 + (way & 1), WAYS, 2):
        most = max(most, held[other])
    true = prior_chance(position, seat, tails, way, count)
    _note(stats, Stat.HELD, holding)
    if is_first_bid(position, seat):
        _note(stats, Stat.FIRST_HELD, holding)
    _note(stats, Stat.LONGEST, held[way] >= most)
    _note(stats, Stat.BLUFF, surplus < 0)
    _note(stats, Stat.LIKELY, true)
    _note(stats, Stat.LONG_SHOT, true < 0.3)
    _note(stats, Stat.JUMP, count > position.least[way])
    if position.least[WAYS - 1] <= position.dice_in_play:  # sixes may be bid with wilds
        _note(stats, Stat.NO_WILDS, way & 1 == 0)
    if position.bids:
        _note(stats, Stat.FOLLOW, way // 2 == position.bid_way[position.bids - 1] // 2)
        _note_faced(position, seat, tails, False, stats)


def note_challenge(position: Position, seat: int, tails: Tails, stake: int, stats: Numbers) -> None:
    way, count = position.bid_way[position.bids - 1], position.bid_count[position.bids - 1]
    _note(stats, Stat.CHALLENGE_RIGHT, total_count(position, way) < count)
    _note(stats, Stat.CUT_IN, seat != position.turn)
    if position.max_stake > 1:
        _note(stats, Stat.TOP_STAKE, (stake - 1) / (position.max_stake - 1))
    if seat == position.turn:
        _note_faced(position, seat, tails, True, stats)


def note_answer(position: Position, doubled: bool, surrendered: bool, stats: Numbers) -> None:
    if position.may_double:
        _note(stats, Stat.DOUBLE, doubled)
    if position.may_surrender:
        _note(stats, Stat.SURRENDER, surrendered)


def total_count(position: Position, way: int) -> int:
    """Return what all the cups add up to. None may be hidden."""
    count = 0
    for seat in range(position.players):
        count += position.held[seat][way]
    return count


def is_first_bid(position: Position, seat: int) -> bool:
    """Return whether the seat has yet to bid in this round."""
    first = True
    for bid in range(position.bids):
        first = first and position.bid_seat[bid] != seat
    return first


def _note_faced(
    position: Position, seat: int, tails: Tails, challenged: bool, stats: Numbers
) -> None:
    last = position.bids - 1
    true = prior_chance(position, seat, tails, position.bid_way[last], position.bid_count[last])
    _note(stats, Stat.CHALLENGE, challenged)
    band = int(true >= 0.2) + int(true >= 0.45) + int(true >= 0.7)
    _note(stats, Stat.CHALLENGE_HOPELESS + band, challenged)


def _note(stats: Numbers, read: int, hit: float) -> None:
    stats[read][0] += hit
    stats[read][1] += 1


def _named(stats: Floats) -> dict[str, Read]:
    return {name: Read(*read) for name, read in zip(NAMES, stats.tolist(), strict=True)}


def _total(rounds: Iterable[Round], seats: int) -> Floats:
    total = np.zeros((seats, READS, 2), np.float32)
    for round_ in rounds:
        stats = _round_stats(round_, round_.helped)[:seats]
        total[: len(stats)] += stats
    return total


@lru_cache(maxsize=32768)  # `MEMORY` rounds at each of a thousand tables
def _round_stats(round_: Round, helped: tuple[tuple[int, str], ...]) -> Floats:
    """Return every seat's stats. `helped` is for the cache's key: `Round`'s equality ignores it."""
    stats = np.zeros((len(round_.hands), READS, 2), np.float32)
    for before, move in round_.replay():
        stats[move.seat] += _call_stats(before, move)
    stats[[round_.moves[index].seat for index, by in helped if by != "hint"]] = 0
    return stats


def _call_stats(before: Round, move: Move) -> Floats:
    bidding, call = before.bidding, move.call
    position = position_of(bidding, before.hands, move.seat)
    seat, tails = seats_in(bidding).index(move.seat), tails_of(bidding, move.seat)
    stats = [[0.0, 0.0] for _ in range(READS)]
    if isinstance(call, Bid):
        note_bid(position, seat, tails, way_of(bidding, call), call.count, stats)
    elif isinstance(call, Challenge):
        note_challenge(position, seat, tails, call.stake, stats)
    elif not isinstance(call, Exact):
        note_answer(position, isinstance(call, Double), isinstance(call, Surrender), stats)
    return np.array(stats, np.float32)
