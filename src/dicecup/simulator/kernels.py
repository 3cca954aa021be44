"""The public simulator's compiled loops over its tables."""

from typing import Any

import numpy as np

from dicecup.simulator import actions, rounds
from dicecup.simulator.compiling import jitable, kernel
from dicecup.simulator.tables import CLOSED, NOBODY, TableRecord

_STATE, _BIDS_SEEN, _PER_BID = 12, 12, 4
OBSERVATION = _STATE + _BIDS_SEEN * _PER_BID


@kernel
def deal(tables: Any, rng: np.random.Generator) -> None:
    for table in tables.states:
        rounds.deal(table, tables.ladders, tables.cups, rng)


@kernel
def play(
    tables: Any, runs: Any, chosen: Any, margins: Any, done: Any, rng: np.random.Generator
) -> int:
    """Play an action at each table and return -1. If one is illegal, only return its table."""
    places = np.searchsorted(runs["first"], chosen, "right") - 1
    for number, table in enumerate(tables.states):
        run = runs[max(places[number], 0)]
        if not _lowest(table, run) <= chosen[number] - run.first + 1 <= run.length:
            return number
    for number, table in enumerate(tables.states):
        run = runs[places[number]]
        _call(table, tables.ladders, run, chosen[number] - run.first + 1)
        if table.turn == NOBODY:
            done[number] = True
            _pay(table, margins[number])
            rounds.deal(table, tables.ladders, tables.cups, rng)
    return -1


@kernel
def draw(tables: Any, runs: Any, rng: np.random.Generator) -> Any:
    """Return a random legal action for each table."""
    chosen = np.empty(len(tables.states), np.int64)
    for number, table in enumerate(tables.states):
        place, amount = _draw(table, runs, rng.random())
        chosen[number] = runs[place].first + amount - 1
    return chosen


@kernel
def play_out(tables: Any, runs: Any, margins: Any, rng: np.random.Generator) -> None:
    """Finish each table's round with random calls, and deal again."""
    for number, table in enumerate(tables.states):
        while table.turn != NOBODY:
            place, amount = _draw(table, runs, rng.random())
            _call(table, tables.ladders, runs[place], amount)
        _pay(table, margins[number])
        rounds.deal(table, tables.ladders, tables.cups, rng)


@kernel
def observe(tables: Any, runs: Any, seats: Any, observations: Any, masks: Any) -> None:
    """Fill in who is asked at each table, what they see (see docs/simulator.md), and the mask."""
    for number, table in enumerate(tables.states):
        seat, players, row = table.asked, table.players, observations[number]
        seats[number] = seat
        for run in runs:
            for amount in range(_lowest(table, run), run.length + 1):
                masks[number, run.first + amount - 1] = True
        for face in range(6):
            row[face] = tables.cups[table.cup[seat]].faces[face]
        row[6], row[7] = (table.turn - seat) % players, table.direction
        row[8], row[9], row[10] = table.stake, table.named, table.doubles
        row[11] = (table.caller - seat) % players if table.caller != NOBODY else NOBODY
        for back in range(min(table.bids, _BIDS_SEEN)):
            bid, at = table.bids - 1 - back, _STATE + back * _PER_BID
            row[at], row[at + 1] = table.bid_count[bid], table.bid_way[bid] // 2 + 1
            row[at + 2] = table.bid_way[bid] & 1
            row[at + 3] = (table.bid_seat[bid] - seat) % players


@jitable
def _way(table: TableRecord, run: Any) -> int:
    way: int = 2 * (run.detail - 1)
    if run.kind == actions.BID:
        return way + int(table.least[way] == CLOSED)
    return way + int(run.kind != actions.ZHAI)


@jitable
def _lowest(table: TableRecord, run: Any) -> int:
    """Return the least legal count or stake of a run, or CLOSED."""
    kind = run.kind
    if kind < actions.CHALLENGE:
        in_zhai = table.bids > 0 and table.bid_way[table.bids - 1] & 1 == 0
        if table.asked != table.turn or (kind >= actions.WILD and in_zhai != (kind == actions.FEI)):
            return CLOSED
        return int(max(table.least[_way(table, run)], table.least_reverse if run.reverse else 1))
    legal = (
        (kind == actions.CHALLENGE and run.detail <= table.most_back)
        or (kind == actions.EXACT and table.may_exact)
        or (kind == actions.ACCEPT and table.caller != NOBODY)
        or (kind == actions.DOUBLE and table.may_double)
        or (kind == actions.SURRENDER and table.may_surrender)
        or (kind == actions.SILENCE and table.asked != table.turn)
    )
    return 1 if legal else CLOSED


@jitable
def _draw(table: TableRecord, runs: Any, share: float) -> tuple[int, int]:
    """Return the run, and the count or stake, that lie `share` through the legal actions."""
    legal = 0
    for run in runs:
        legal += max(run.length + 1 - _lowest(table, run), 0)
    left, place = int(share * legal), 0
    while True:
        lowest = _lowest(table, runs[place])
        if lowest + left <= runs[place].length:
            return place, lowest + left
        left -= max(runs[place].length + 1 - lowest, 0)
        place += 1


@jitable
def _call(table: TableRecord, ladders: Any, run: Any, amount: int) -> None:
    if run.kind < actions.CHALLENGE:
        rounds.bid(table, ladders, _way(table, run), amount, run.reverse)
    elif run.kind == actions.CHALLENGE:
        rounds.challenge(table, amount, run.detail)
    elif run.kind == actions.EXACT:
        rounds.exact(table)
    elif run.kind == actions.ACCEPT:
        rounds.accept(table)
    elif run.kind == actions.DOUBLE:
        rounds.double(table)
    elif run.kind == actions.SURRENDER:
        rounds.surrender(table)
    else:
        rounds.stay_silent(table)


@jitable
def _pay(table: TableRecord, margins: Any) -> None:
    for seat in range(table.players):
        margins[seat] = rounds.margin(table, seat)
