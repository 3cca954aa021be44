"""A round as plain numbers, from which the network's inputs are computed.

A *way* is a face and whether wild ones count for it: `2 * (face - 1) + wild`. Seats that hold no
dice are left out, and the others are renumbered.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicecup.game.bidding import Bidding
from dicecup.game.calls import FACES, Bid, Challenge, Double, Exact, Surrender
from dicecup.game.counting import count_cup
from dicecup.game.dealing import Cup
from dicecup.game.rules import Rules
from dicecup.odds.chances import counting_rules

WAYS = 12
RECALL = 32  # how many of a round's latest bids are kept
CLOSED = 127  # as a least count: there is no such bid

Floats: TypeAlias = NDArray[np.float32]
Numbers: TypeAlias = Any  # lists in play, where they are quicker, and arrays once compiled


@dataclass(slots=True)
class Position:
    """The simulator's table record has the same fields, so that one function runs on both."""

    players: int
    dice: list[int]
    dice_in_play: int
    max_stake: int
    held: list[Sequence[int]]  # [seat][way]; empty for a cup that is hidden
    turn: int
    direction: int
    stake: int  # as it stands
    doubles: int
    least: list[int]  # [way]: the least count that may be bid
    least_reverse: int = CLOSED
    bids: int = 0
    bid_seat: list[int] = field(default_factory=list)
    bid_way: list[int] = field(default_factory=list)
    bid_count: list[int] = field(default_factory=list)
    bid_jump: list[int] = field(default_factory=list)  # how far over the least count
    caller: int = -1  # who has challenged, if anyone
    named: int = 0  # the stake that the challenger named
    # What the seat that is asked may do, besides bidding:
    most_back: int = 0  # how many bids it may challenge
    may_exact: bool = False
    may_double: bool = False
    may_surrender: bool = False


def position_of(bidding: Bidding, hands: Sequence[Cup], seat: int) -> Position:
    """Return the position in which `seat` is asked. A hidden cup is empty in `hands`."""
    assert bidding.turn is not None
    rules, ladder = bidding.rules, bidding.ladder
    seats = seats_in(bidding)
    position = Position(
        players=len(seats),
        dice=[bidding.dice[other] for other in seats],
        dice_in_play=ladder.dice_in_play,
        max_stake=rules.max_stake,
        held=[held_by_way(counting_rules(rules), hands[other]) for other in seats],
        turn=seats.index(bidding.turn),
        direction=bidding.direction,
        stake=bidding.stake,
        least=[CLOSED] * WAYS,
        doubles=bidding.wager.doubles,
    )
    _add_moves(position, bidding, seats)
    if not bidding.challenged:
        position.least_reverse = min(ladder.least_reversed(bidding.bid) or CLOSED, CLOSED)
        for kind, count in ladder.least_counts(bidding.bid).items():
            if count <= ladder.dice_in_play:
                position.least[way_of(bidding, Bid(count, *kind))] = count
    for call in reversed(bidding.legal_calls(seat)):
        if isinstance(call, Bid):
            break
        if isinstance(call, Challenge):
            position.most_back = max(position.most_back, call.back)
        position.may_exact |= isinstance(call, Exact)
        position.may_double |= isinstance(call, Double)
        position.may_surrender |= isinstance(call, Surrender)
    return position


def seats_in(bidding: Bidding) -> list[int]:
    return [seat for seat, dice in enumerate(bidding.dice) if dice]


def way_of(bidding: Bidding, bid: Bid) -> int:
    """Return the way of the standing bid or of a raise."""
    return 2 * (bid.face - 1) + (bid.face != 1 and bidding.wild_after(bid))


def _add_moves(position: Position, bidding: Bidding, seats: list[int]) -> None:
    before = Bidding.start(bidding.rules, bidding.dice, bidding.opener, bidding.palifico)
    for seat, call in bidding.moves:
        if isinstance(call, Bid):
            least = before.ladder.least_counts(before.bid)[call.face, call.zhai, call.fei]
            position.bid_seat.append(seats.index(seat))
            position.bid_way.append(way_of(before, call))
            position.bid_count.append(call.count)
            position.bid_jump.append(call.count - least)
            before = before.play(call)
        elif isinstance(call, Challenge):
            position.caller, position.named = seats.index(seat), call.stake
    for column in (position.bid_seat, position.bid_way, position.bid_count, position.bid_jump):
        del column[:-RECALL]
    position.bids = len(position.bid_seat)


@lru_cache(maxsize=4096)
def held_by_way(rules: Rules, cup: Cup) -> tuple[int, ...]:
    ways = [(face, wild) for face in FACES for wild in (False, True)] if cup else []
    return tuple(count_cup(rules, cup, *way) for way in ways)
