"""The network's inputs. Each function fills a row that starts out as zeros.

Three other players stand out: the *rival*, whose bid or challenge is being answered, the seat
that comes *after*, and the *rest* taken together.
"""

from functools import lru_cache
from math import log, sqrt

from dicecup.game.rules import Rules
from dicecup.network.menu import (
    EXACT,
    PLAIN_SLOTS,
    SILENCE,
    SLOTS,
    chance,
    count_of,
    deviation_of,
    mean_of,
)
from dicecup.network.position import CLOSED, Numbers, Odds, Position
from dicecup.network.reads import HELD, SUMMARY

_OWN, _PER_WAY, _PER_BIDDER = 6, 9, 6
_HISTORY = _OWN + 2 * _PER_WAY
FACE = _HISTORY + 4 * _PER_BIDDER + 4
STANDING = 5  # the place in a face's row that is 1 if the standing bid is on it

RULES = 26
_LATEST, _PER_BID = 4, 7
_STATE = 34
TABLE = RULES + _STATE + _LATEST * _PER_BID + FACE - _HISTORY + 4 * SUMMARY

CUP = _PER_BIDDER + 10 + SUMMARY


@lru_cache(maxsize=256)
def describe_rules(rules: Rules, palifico: bool) -> tuple[float, ...]:
    wilds = "never" if palifico else rules.wilds
    return (
        *[wilds == kind for kind in ("always", "until_bid", "zhai", "dudo")],
        palifico,
        rules.ones_rank == "high",
        rules.zhai_entry == "minus_one",
        rules.zhai_entry == "half",
        rules.fei == "double",
        rules.fei == "plus_two",
        rules.max_stake == 1,
        log(rules.max_stake),
        rules.cut_in,
        rules.cut_in_double,
        *[rules.redouble and rules.redoubles >= times for times in (1, 2, 3)],
        rules.surrender,
        rules.serial,
        rules.bounce,
        rules.wide_miss,
        rules.five_alike,
        rules.all_different == "zero",
        rules.all_different == "reroll",
        rules.exact,
        rules.opening != "any",
    )


def usual_stake(rules: Rules) -> float:
    """The unit of the network's margins, so that every table's are of a like size."""
    doubling = 1 + rules.redouble * rules.redoubles / 2 + rules.cut_in_double / 2
    return (1 + rules.max_stake) / 2 * doubling


def describe_faces(
    position: Position, seat: int, prior: Numbers, summaries: Numbers, faces: Numbers
) -> None:
    """One row for each face. They all go through the same weights."""
    held, unseen = position.held[seat], position.dice_in_play - position.dice[seat]
    last = position.bids - 1
    longest = max(held[2], held[4], held[6], held[8], held[10])
    for face in range(6):
        row = faces[face]
        row[0] = face == 0
        row[1] = face / 2.5 - 1 if face else 0.0
        row[2] = held[2 * face] / 2
        row[3] = held[2 * face + 1] / 2
        row[4] = held[2 * face] >= longest
        row[STANDING] = last >= 0 and position.bid_way[last] // 2 == face
        for way in range(2 * face, 2 * face + 2):
            if position.least[way] == CLOSED:
                continue
            at, count = _OWN + (way & 1) * _PER_WAY, count_of(position, way * SLOTS)
            row[at] = 1.0
            row[at + 1] = _height(position.dice_in_play, way, count)
            row[at + 2] = _height(unseen, way, count - held[way])
            row[at + 3] = last >= 0 and count <= position.bid_count[last]
            for slot in range(PLAIN_SLOTS):
                row[at + 4 + slot] = 2 * prior[way * SLOTS + slot]
    rival, after = _rival(position, seat), _after(position, seat)
    for bid in range(position.bids):
        bidder, row = position.bid_seat[bid], faces[position.bid_way[bid] // 2]
        who = 0 if bidder == seat else 1 if bidder == rival else 2 if bidder == after else 3
        _describe_bid(position, bid, row, _HISTORY + who * _PER_BIDDER)
        if who:
            row[FACE - 1] = min(row[FACE - 1] + summaries[bidder][HELD], 3.0)
        if bid == 0:
            row[FACE - 2] = 1.0
        if 1 <= last - bid <= 2:
            row[FACE - 2 - (last - bid)] = 1.0


def describe_table(
    position: Position,
    seat: int,
    odds: Odds,
    prior: Numbers,
    rules: Numbers,
    summaries: Numbers,
    faces: Numbers,
    row: Numbers,
) -> None:
    """`rules` is from `describe_rules`, and `faces` has been filled by `describe_faces`."""
    for place in range(RULES):
        row[place] = rules[place]
    rival, after, last = _rival(position, seat), _after(position, seat), position.bids - 1
    _describe_state(position, seat, odds, prior, row, RULES)
    at = RULES + _STATE
    for bid in range(last, max(last - _LATEST, -1), -1):
        way, count = position.bid_way[bid], position.bid_count[bid]
        here = at + (last - bid) * _PER_BID
        row[here] = 1.0
        row[here + 1] = position.bid_seat[bid] == seat
        row[here + 2] = way & 1
        row[here + 3] = _height(position.dice_in_play, way, count)
        row[here + 4] = min(position.bid_jump[bid], 3) / 2
        row[here + 5] = 2 * chance(position, seat, odds, way, count) - 1
        row[here + 6] = bid > 0 and position.bid_way[bid - 1] // 2 == way // 2
    at += _LATEST * _PER_BID
    if last >= 0:
        standing = faces[position.bid_way[last] // 2]
        for place in range(_HISTORY, FACE):
            row[at + place - _HISTORY] = standing[place]
    at += FACE - _HISTORY
    rest = position.players - (2 if rival == after else 3)
    for other in range(position.players):
        summary = summaries[other]
        for who, counted in enumerate((other == seat, other == rival, other == after)):
            if counted:
                for place in range(SUMMARY):
                    row[at + who * SUMMARY + place] = summary[place]
        if other != seat and other != rival and other != after:
            for place in range(SUMMARY):
                row[at + 3 * SUMMARY + place] += summary[place] / rest


def describe_cup(position: Position, seat: int, face: int, summary: Numbers, row: Numbers) -> None:
    """What the bidding shows of one face (from 0) in a hidden cup."""
    at = _PER_BIDDER
    for bid in range(position.bids):
        if position.bid_seat[bid] != seat:
            continue
        way = position.bid_way[bid]
        if way // 2 == face:
            _describe_bid(position, bid, row, 0)
        else:
            row[at + (way & 1)] = min(row[at + (way & 1)] + 0.5, 2.0)
            row[at + 2] = _height(position.dice_in_play, way, position.bid_count[bid])
        if bid and position.bid_way[bid - 1] // 2 == face:
            row[at + 3 + (way // 2 == face)] = 1.0
    standing = position.bids > 0 and position.bid_way[position.bids - 1] // 2 == face
    row[at + 5] = standing and position.caller == seat
    row[at + 6] = face == 0
    row[at + 7] = position.dice[seat] / 5
    row[at + 8] = 1 / (position.players - 1)
    row[at + 9] = position.max_stake > 1
    for place in range(SUMMARY):
        row[at + 10 + place] = summary[place]


def _describe_state(
    position: Position, seat: int, odds: Odds, prior: Numbers, row: Numbers, at: int
) -> None:
    players, dice = position.players, position.dice
    row[at] = players == 2
    row[at + 1] = 2 / players
    row[at + 2] = log(players / 2)
    row[at + 3] = log(position.dice_in_play / 10)
    row[at + 4] = dice[seat] / 3 - 5 / 3
    row[at + 5] = dice[_rival(position, seat)] / 3 - 5 / 3
    row[at + 6] = dice[_after(position, seat)] / 3 - 5 / 3
    row[at + 7] = 2 * dice[seat] / position.dice_in_play
    row[at + 8] = position.held[seat][0] / 2
    row[at + 9] = seat != position.turn
    row[at + 10] = sqrt((seat - position.turn) * position.direction % players / 3)
    row[at + 11] = log(position.stake)
    row[at + 12] = sqrt(position.bids / 4)
    row[at + 13] = position.least_reverse != CLOSED
    row[at + 14] = sqrt(max(position.most_back - 1, 0))
    if position.caller >= 0:
        row[at + 15 + (position.caller == seat)] = 1.0
        row[at + 17] = position.named / position.max_stake
        row[at + 18] = position.doubles
        row[at + 19] = position.may_double
        row[at + 20] = position.may_surrender
    if not position.bids:
        return
    way, count = position.bid_way[position.bids - 1], position.bid_count[position.bids - 1]
    held = position.held[seat][way]
    row[at + 21] = _height(position.dice_in_play - dice[seat], way, count - held)
    row[at + 22] = held / 2
    row[at + 23] = way == 0
    row[at + 24] = way // 2 / 2.5 - 1 if way else 0.0
    row[at + 25] = 2 * prior[EXACT]
    row[at + 26] = prior[SILENCE] == 1
    row[at + 27] = 1 - chance(position, seat, odds, way, (count + 1) // 2)  # a wide miss
    row[at + 28] = chance(position, seat, odds, way, count - 1)
    row[at + 29 + min(max(count - held, 0), 4)] = 1.0


def _describe_bid(position: Position, bid: int, row: Numbers, at: int) -> None:
    first = latest = True
    for other in range(position.bids):
        if position.bid_seat[other] == position.bid_seat[bid]:
            first, latest = first and other >= bid, latest and other <= bid
    way = position.bid_way[bid]
    row[at] = min(row[at] + 0.7, 3.0)
    row[at + 1] = _height(position.dice_in_play, way, position.bid_count[bid])
    row[at + 2] = max(row[at + 2], min(position.bid_jump[bid], 3) / 2)
    row[at + 3] = 1 - (way & 1)
    row[at + 4] = max(row[at + 4], 1.0 * first)
    row[at + 5] = max(row[at + 5], 1.0 * latest)


def _height(dice: int, way: int, count: int) -> float:
    """How far a count is over what so many dice show on average."""
    return min(max((count - mean_of(dice, way)) / deviation_of(dice, way), -4.0), 4.0) / 1.5


def _rival(position: Position, seat: int) -> int:
    if position.bids and position.bid_seat[position.bids - 1] != seat:
        return position.bid_seat[position.bids - 1]
    if position.caller >= 0:
        return position.caller
    return (seat - position.direction) % position.players


def _after(position: Position, seat: int) -> int:
    if position.turn != seat:
        return position.turn
    return (seat + position.direction) % position.players
