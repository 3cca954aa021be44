"""The compiled loops that run the simulator's tables for the network, a decision at a time."""

from inspect import getmembers, isfunction
from typing import Any

import numpy as np
from numpy.random import Generator

from dicecup.network import features, menu, position, priors, reads
from dicecup.network.layers import HOLDINGS
from dicecup.simulator import rounds
from dicecup.simulator.compiling import jitable, kernel
from dicecup.simulator.tables import NOBODY, SEATS, TableRecord
from dicecup.training import habits

BY_HABIT = -1  # in place of the number of the actor that plays a seat

# `network` may not import Numba, so its functions are made callable from compiled code here.
for _module in position, priors, menu, reads, features:
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            jitable(_function)


@kernel
def deal(tables: Any, seats: Any, rng: Generator) -> None:
    for table in tables.states:
        rounds.deal(table, tables.ladders, tables.cups, rng)
    for seat in range(len(seats.actor)):
        reads.fill_profile(seats.total[seat], seats.profile[seat])
    seats.stats[:] = 0


@kernel
def advance(tables: Any, seats: Any, which: Any, actions: Any, rng: Generator) -> tuple[Any, Any]:
    """Play an action (or -1) at each of these tables, then any habits' calls after it.

    Return the tables where a network is now asked, and its seat at each.
    """
    prior, sensible = np.zeros(menu.ACTIONS, np.float32), np.zeros(menu.ACTIONS, np.bool_)
    waiting, asked, found = np.empty_like(which), np.empty_like(which), 0
    for place, number in enumerate(which):
        table, action = tables.states[number], actions[place]
        while table.turn != NOBODY:
            seat = seats.first[number] + table.asked
            tails = seats.tails[seat]
            if action < 0 and seats.actor[seat] != BY_HABIT:
                waiting[found], asked[found] = number, table.asked
                found += 1
                break
            if action < 0:
                menu.fill_menu(table, table.asked, tails, prior, sensible)
                action = habits.act(seats.habit[seat], table, table.asked, tails, sensible, rng)
            _play(table, tables.ladders, tails, action, seats.stats[seat])
            action = -1
    return waiting[:found], asked[:found]


@kernel
def observe(tables: Any, seats: Any, which: Any, asked: Any, rows: Any, rng: Generator) -> None:
    """Fill a row of `Observations` for a seat at each of these tables."""
    blank, scratch = np.zeros_like(seats.profile[:SEATS]), tables.states[:1].copy()
    for row, number in enumerate(which):
        table, seat, first = tables.states[number], asked[row], seats.first[number]
        if seat != table.asked:
            scratch[0] = table  # an onlooker sees a copy, in which it may call nothing
            table = scratch[0]
            table.most_back = table.may_exact = table.may_double = table.may_surrender = 0
        tails, prior, faces = seats.tails[first + seat], rows.prior[row], rows.faces[row]
        profiles = seats.profile[first:] if seats.remembers[first + seat] else blank
        faces[:] = rows.table[row] = rows.guess[row] = 0
        menu.fill_menu(table, seat, tails, prior, rows.sensible[row])
        features.fill_faces(table, seat, prior, profiles, faces)
        rules = seats.rules[number]
        features.fill_table(table, seat, tails, prior, rules, profiles, faces, rows.table[row])
        rows.seat[row] = first + seat
        _fill_labels(table, rows.true[row])

        # One face of one hidden cup to guess at: half of the time, a face that has been bid.
        other = (seat + 1 + int(rng.random() * (table.players - 1))) % table.players
        face = int(rng.random() * 6)
        if table.bids and rng.random() < 0.5:
            face = table.bid_way[int(rng.random() * table.bids)] // 2
        features.fill_guess(table, other, face, profiles[other], rows.guess[row])
        for wild in range(2):
            rows.holding[row, wild] = min(table.held[other, 2 * face + wild], HOLDINGS - 1)
            for holding in range(HOLDINGS):
                cup_logits = seats.cup_logits[first + other, wild if face else 0, holding]
                rows.cup_logits[row, wild, holding] = cup_logits


@kernel
def settle(tables: Any, seats: Any, slot: int, margins: Any, won: Any) -> None:
    """Fill in each seat's result, and put the round's reads in memory over the oldest."""
    for number, table in enumerate(tables.states):
        for place in range(table.players):
            seat = seats.first[number] + place
            margins[seat], won[seat] = rounds.margin(table, place), table.penalties[place] == 0
            for read in range(reads.READS):
                for half in range(2):
                    noted = seats.stats[seat, read, half]
                    seats.total[seat, read, half] += noted
                    seats.total[seat, read, half] -= seats.memory[slot, seat, read, half]
                    seats.memory[slot, seat, read, half] = noted


@jitable
def _play(table: TableRecord, ladders: Any, tails: Any, action: int, stats: Any) -> None:
    seat = table.asked
    if action < menu.BIDS:
        way, count = action // menu.SLOTS, menu.count_of(table, action)
        reads.note_bid(table, seat, tails, way, count, stats)
        rounds.bid(table, ladders, way, count, action % menu.SLOTS >= menu.PLAIN_SLOTS)
    elif action < menu.EXACT:
        stake = menu.stake_of(table, action)
        reads.note_challenge(table, seat, tails, stake, stats)
        rounds.challenge(table, stake, menu.back_of(table, action))
    elif action == menu.EXACT:
        rounds.exact(table)
    elif action == menu.SILENCE:
        rounds.stay_silent(table)
    else:
        reads.note_answer(table, action == menu.DOUBLE, action == menu.SURRENDER, stats)
        if action == menu.DOUBLE:
            rounds.double(table)
        elif action == menu.SURRENDER:
            rounds.surrender(table)
        else:
            rounds.accept(table)


@jitable
def _fill_labels(table: TableRecord, true: Any) -> None:
    """Fill `true` with whether each action's event is true."""
    for way in range(position.WAYS):
        count = reads.total_count(table, way)
        for action in range(way * menu.SLOTS, (way + 1) * menu.SLOTS):
            true[action] = count >= menu.count_of(table, action)
    spare = -1
    if table.bids:
        last = table.bids - 1
        spare = reads.total_count(table, table.bid_way[last]) - table.bid_count[last]
    for action in range(menu.BIDS, menu.ACTIONS):
        true[action] = spare == 0 if action == menu.EXACT else spare >= 0
