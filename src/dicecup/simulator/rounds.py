"""A round at one of the simulator's tables, compiled. The calls given to it must be legal."""

from typing import Any

import numpy as np

from dicecup.game import stakes
from dicecup.simulator.compiling import jitable
from dicecup.simulator.tables import CLOSED, NOBODY, RECALL, WAYS, TableRecord


@jitable
def deal(table: TableRecord, ladders: Any, cups: Any, rng: np.random.Generator) -> None:
    """Roll the cups and draw the opener. A palifico round keeps its own."""
    for seat in range(table.players):
        low, high = table.cups[seat, 0], table.cups[seat, 1]
        draw = rng.random()
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if cups[middle].below <= draw else (low, middle)
        table.cup[seat] = low
        for way in range(WAYS):
            table.held[seat, way] = cups[low].held[way]
        table.penalties[seat] = 0
    if not table.palifico:
        table.opener = int(rng.random() * table.players)
    table.turn, table.direction = table.opener, table.first_direction
    table.bids = table.named = table.bounces = table.doubles = 0
    table.stake, table.caller, table.doubled_by_cut_in = 1, NOBODY, False
    _set_least_counts(table, ladders, 0)
    _ask(table, table.turn)


@jitable
def bid(table: TableRecord, ladders: Any, way: int, count: int, reverse: bool) -> None:
    if reverse:
        table.direction = -table.direction
        table.bounces += table.bids > 0  # the opener's choice of direction is free
        table.stake = stakes.stake(1, table.bounces)
    if table.bids == RECALL:
        table.bids -= 1
        for column in (table.bid_seat, table.bid_way, table.bid_count, table.bid_jump):
            for place in range(RECALL - 1):
                column[place] = column[place + 1]
    place = table.bids
    table.bid_seat[place], table.bid_way[place], table.bid_count[place] = table.turn, way, count
    table.bid_jump[place] = count - table.least[way]
    table.bids += 1
    table.turn = (table.turn + table.direction) % table.players
    _set_least_counts(table, ladders, way * (table.dice_in_play + 1) + count)
    table.asked = table.turn
    if table.cut_in:
        stay_silent(table)
    else:
        _ask(table, table.turn)


@jitable
def stay_silent(table: TableRecord) -> None:
    """Ask the next seat clockwise whether it cuts in. The seat on turn is asked last."""
    seat = (table.asked + 1) % table.players
    if seat == table.bid_seat[table.bids - 1]:
        seat = (seat + 1) % table.players
    _ask(table, seat)


@jitable
def challenge(table: TableRecord, stake: int, back: int) -> None:
    table.caller, table.named = table.asked, stake
    table.doubled_by_cut_in = table.cut_in_double > 0 and table.asked != table.turn
    _update_stake(table)
    if back > 1:
        _reveal(table, back)
    else:
        _ask_for_answer(table, table.bid_seat[table.bids - 1])


@jitable
def exact(table: TableRecord) -> None:
    last = table.bids - 1
    right = _count(table, last) == table.bid_count[last]
    table.penalties[: table.players] = right and table.others_lose
    table.penalties[table.asked] = not right
    table.turn = NOBODY


@jitable
def accept(table: TableRecord) -> None:
    _reveal(table, 1)


@jitable
def double(table: TableRecord) -> None:
    table.doubles += 1
    _update_stake(table)
    bidder = table.bid_seat[table.bids - 1]
    _ask_for_answer(table, table.caller if table.asked == bidder else bidder)


@jitable
def surrender(table: TableRecord) -> None:
    table.penalties[table.asked] = stakes.surrender_cost(table.stake)
    table.turn = NOBODY


@jitable
def margin(table: TableRecord, seat: int) -> float:
    total = 0
    for other in range(table.players):
        total += table.penalties[other]
    return stakes.margin(table.penalties[seat], total, table.players)


@jitable
def _update_stake(table: TableRecord) -> None:
    table.stake = stakes.stake(table.named, table.bounces, table.doubled_by_cut_in, table.doubles)


@jitable
def _set_least_counts(table: TableRecord, ladders: Any, row: int) -> None:
    for way in range(WAYS):
        table.least[way] = ladders[table.ladder + row, way]
    table.least_reverse = ladders[table.ladder + row, WAYS]


@jitable
def _ask(table: TableRecord, seat: int) -> None:
    """Ask `seat` for a call over the standing bid, and work out how many bids it could open."""
    back, spoken = min(table.bids, 1), 1 << seat
    while table.serial and 0 < back < table.bids:
        spoken |= 1 << table.bid_seat[table.bids - back]
        if spoken >> table.bid_seat[table.bids - back - 1] & 1:
            break
        back += 1
    table.asked, table.most_back = seat, back
    table.may_exact = table.exact and back > 0
    table.may_double = table.may_surrender = False


@jitable
def _ask_for_answer(table: TableRecord, seat: int) -> None:
    """Ask `seat` to answer a challenge or a double, or reveal if it could only accept."""
    table.turn = table.asked = seat
    table.most_back, table.may_exact = 0, False
    table.may_double = table.doubles < table.redoubles
    table.may_surrender = table.surrender > 0 and stakes.may_surrender(table.stake)
    table.least[:] = CLOSED
    table.least_reverse = CLOSED
    if not (table.may_double or table.may_surrender):
        _reveal(table, 1)


@jitable
def _reveal(table: TableRecord, back: int) -> None:
    for place in range(table.bids - back, table.bids):
        count, claimed = _count(table, place), table.bid_count[place]
        loser = table.caller if count >= claimed else table.bid_seat[place]
        table.penalties[loser] += stakes.penalty(table.stake, claimed, count, table.wide_miss > 0)
    table.turn = NOBODY


@jitable
def _count(table: TableRecord, place: int) -> int:
    count = 0
    for seat in range(table.players):
        count += table.held[seat, table.bid_way[place]]
    return count
