"""The network's inputs. Each `fill_` function fills rows of zeros, laid out as `columns` says.

Faces count from 0. A *way* is `2 * face + wild`, so `way // 2` is its face and `way & 1` says
whether ones are wild. A *slot* is one of the raises that `menu` offers in a way.

`prior[action]` is the chance, from the seat's own cup alone, that the bid which the action concerns
is true. `tails[wild][n]` is the chance that the other cups add at least n.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from math import log, sqrt

from dicecup.game import stakes
from dicecup.game.dealing import Cup
from dicecup.game.errors import IllegalCall
from dicecup.game.round import View
from dicecup.game.rules import Rules
from dicecup.network import menu, reads
from dicecup.network.columns import (
    RECENT_BIDS,
    Bidder,
    FaceRow,
    GuessRow,
    Overview,
    Raise,
    Recent,
    TableRow,
    Who,
)
from dicecup.network.menu import ACTIONS, PLAIN_SLOTS, SLOTS
from dicecup.network.position import CLOSED, Numbers, Position, held_by_way, position_of, seats_in
from dicecup.network.priors import Tails, count_deviation, mean_count, prior_chance, tails_of
from dicecup.odds.chances import counting_rules


class Features:
    """All that the network is given for one view."""

    def __init__(self, view: View, known: Sequence[reads.Reads] | None = None) -> None:
        """`known` is every seat's reads, which then take the place of `view.past`."""
        bidding = view.bidding
        if bidding.turn is None:
            raise IllegalCall("round_over")
        if not view.hand:
            raise IllegalCall("not_in_round")
        hands = [view.hand if seat == view.seat else () for seat in range(len(bidding.dice))]
        self.view, self.seats = view, seats_in(bidding)
        self.position = position_of(bidding, hands, view.seat)
        self.seat = self.seats.index(view.seat)  # as `position` numbers it
        self.tails = tails_of(bidding, view.seat)
        self.profiles = reads.profiles(view.past, self.seats, known)
        self._fill()

    def with_cup(self, cup: Cup) -> "Features":
        """Return the features if the seat held another cup. It is quicker than starting afresh."""
        other, held = copy(self), list(self.position.held)
        held[self.seat] = held_by_way(counting_rules(self.view.rules), cup)
        other.view, other.position = replace(self.view, hand=cup), replace(self.position, held=held)
        other._fill()
        return other

    def _fill(self) -> None:
        position, seat, tails, bidding = self.position, self.seat, self.tails, self.view.bidding
        self.prior = [0.0] * ACTIONS
        self.sensible = [False] * ACTIONS  # legal, and not sure to lose
        self.faces = [[0.0] * FaceRow.WIDTH for _ in range(6)]
        self.table = [0.0] * TableRow.WIDTH
        rules = encode_rules(bidding.rules, bidding.palifico)
        menu.fill_menu(position, seat, tails, self.prior, self.sensible)
        fill_faces(position, seat, self.prior, self.profiles, self.faces)
        fill_table(position, seat, tails, self.prior, rules, self.profiles, self.faces, self.table)


@lru_cache(maxsize=256)
def encode_rules(rules: Rules, palifico: bool) -> tuple[float, ...]:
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
        *[rules.max_doubles >= times for times in (1, 2, 3)],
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


def margin_unit(rules: Rules) -> float:
    """Return a typical stake. Margins are learnt in this unit, to be of one size at every table."""
    doubling = 1 + rules.max_doubles / 2 + rules.cut_in_double / 2
    return (1 + rules.max_stake) / 2 * doubling


def fill_faces(
    position: Position, seat: int, prior: Numbers, profiles: Numbers, faces: Numbers
) -> None:
    """Fill a `FaceRow` for each face."""
    held, unseen = position.held[seat], position.dice_in_play - position.dice[seat]
    last = position.bids - 1
    longest = max(held[2], held[4], held[6], held[8], held[10])  # of 2s to 6s, without wilds
    for face in range(6):
        row = faces[face]
        row[FaceRow.IS_ONE] = face == 0
        row[FaceRow.RANK] = _rank(face)
        row[FaceRow.HELD] = held[2 * face] / 2
        row[FaceRow.HELD_WITH_WILDS] = held[2 * face + 1] / 2
        row[FaceRow.IS_LONGEST] = held[2 * face] >= longest
        row[FaceRow.IS_STANDING] = last >= 0 and position.bid_way[last] // 2 == face
        for way in range(2 * face, 2 * face + 2):
            if position.least[way] == CLOSED:
                continue
            at = FaceRow.RAISES + (way & 1) * Raise.WIDTH
            count = menu.count_of(position, way * SLOTS)
            row[at + Raise.LEGAL] = 1.0
            row[at + Raise.HEIGHT] = _height(position.dice_in_play, way, count)
            row[at + Raise.NEEDED] = _height(unseen, way, count - held[way])
            row[at + Raise.KEEPS_COUNT] = last >= 0 and count <= position.bid_count[last]
            for slot in range(PLAIN_SLOTS):
                row[at + Raise.CHANCES + slot] = 2 * prior[way * SLOTS + slot]
    for index in range(position.bids):
        bidder, row = position.bid_seat[index], faces[position.bid_way[index] // 2]
        at = FaceRow.BIDDERS + _who(position, seat, bidder) * Bidder.WIDTH
        _add_bid(position, index, row, at)
        if bidder != seat:
            honesty = profiles[bidder][reads.Stat.HELD]
            row[FaceRow.HONESTY] = min(row[FaceRow.HONESTY] + honesty, 3.0)
        if index == 0:
            row[FaceRow.FIRST_BID] = 1.0
        if index == last - 1:
            row[FaceRow.BID_ONE_BACK] = 1.0
        if index == last - 2:
            row[FaceRow.BID_TWO_BACK] = 1.0


def fill_table(
    position: Position,
    seat: int,
    tails: Tails,
    prior: Numbers,
    rules: Numbers,
    profiles: Numbers,
    faces: Numbers,
    row: Numbers,
) -> None:
    """Fill the `TableRow`. `rules` is from `encode_rules`, and `faces` from `fill_faces`."""
    _add_block(row, TableRow.SETTINGS, rules, 1)
    _fill_overview(position, seat, tails, prior, row)
    last = position.bids - 1
    for index in range(last, max(last - RECENT_BIDS, -1), -1):
        way, count = position.bid_way[index], position.bid_count[index]
        at = TableRow.BIDS + (last - index) * Recent.WIDTH
        row[at + Recent.MADE] = 1.0
        row[at + Recent.OWN] = position.bid_seat[index] == seat
        row[at + Recent.WILD] = way & 1
        row[at + Recent.HEIGHT] = _height(position.dice_in_play, way, count)
        row[at + Recent.JUMP] = min(position.bid_jump[index], 3) / 2
        row[at + Recent.CHANCE] = 2 * prior_chance(position, seat, tails, way, count) - 1
        row[at + Recent.SAME_FACE] = index > 0 and position.bid_way[index - 1] // 2 == way // 2
    if last >= 0:
        _add_block(row, TableRow.BIDDERS, faces[position.bid_way[last] // 2][FaceRow.BIDDERS :], 1)
    rival, next_ = _rival(position, seat), _next(position, seat)
    for who, other in ((Who.SELF, seat), (Who.RIVAL, rival), (Who.NEXT, next_)):
        _add_block(row, TableRow.PROFILES + who * reads.PROFILE, profiles[other], 1)
    rest = position.players - (2 if rival == next_ else 3)
    for other in range(position.players):
        if other != seat and other != rival and other != next_:
            _add_block(row, TableRow.PROFILES + Who.REST * reads.PROFILE, profiles[other], rest)


def fill_guess(position: Position, seat: int, face: int, profile: Numbers, row: Numbers) -> None:
    """Fill a `GuessRow` for one face (from 0) in the hidden cup of `seat`."""
    for index in range(position.bids):
        if position.bid_seat[index] != seat:
            continue
        way, count = position.bid_way[index], position.bid_count[index]
        if way // 2 == face:
            _add_bid(position, index, row, GuessRow.BIDS)
        else:
            column = GuessRow.OTHER_WILD_BIDS if way & 1 else GuessRow.OTHER_BIDS
            row[column] = min(row[column] + 0.5, 2.0)
            row[GuessRow.OTHER_HEIGHT] = _height(position.dice_in_play, way, count)
        if index and position.bid_way[index - 1] // 2 == face:
            row[GuessRow.FOLLOWED_FACE if way // 2 == face else GuessRow.LEFT_FACE] = 1.0
    standing = position.bids > 0 and position.bid_way[position.bids - 1] // 2 == face
    row[GuessRow.CHALLENGED_FACE] = standing and position.caller == seat
    row[GuessRow.IS_ONE] = face == 0
    row[GuessRow.DICE] = position.dice[seat] / 5
    row[GuessRow.INVERSE_OTHERS] = 1 / (position.players - 1)
    row[GuessRow.HAS_STAKES] = position.max_stake > 1
    _add_block(row, GuessRow.READS, profile, 1)


def _fill_overview(
    position: Position, seat: int, tails: Tails, prior: Numbers, row: Numbers
) -> None:
    players, dice, at = position.players, position.dice, TableRow.OVERVIEW
    row[at + Overview.HEADS_UP] = players == 2
    row[at + Overview.INVERSE_PLAYERS] = 2 / players
    row[at + Overview.LOG_PLAYERS] = log(players / 2)
    row[at + Overview.LOG_DICE] = log(position.dice_in_play / 10)
    row[at + Overview.OWN_DICE] = dice[seat] / 3 - 5 / 3
    row[at + Overview.RIVAL_DICE] = dice[_rival(position, seat)] / 3 - 5 / 3
    row[at + Overview.NEXT_DICE] = dice[_next(position, seat)] / 3 - 5 / 3
    row[at + Overview.SHARE_OF_DICE] = 2 * dice[seat] / position.dice_in_play
    row[at + Overview.ONES_HELD] = position.held[seat][0] / 2
    row[at + Overview.OFF_TURN] = seat != position.turn
    turns = (seat - position.turn) * position.direction % players
    row[at + Overview.TURNS_TO_WAIT] = sqrt(turns / 3)
    row[at + Overview.LOG_STAKE] = log(position.stake)
    row[at + Overview.BIDS_MADE] = sqrt(position.bids / 4)
    row[at + Overview.MAY_REVERSE] = position.least_reverse != CLOSED
    row[at + Overview.MAY_GO_BACK] = sqrt(max(position.most_back - 1, 0))
    if position.caller >= 0:
        row[at + Overview.OTHER_CHALLENGED] = position.caller != seat
        row[at + Overview.SELF_CHALLENGED] = position.caller == seat
        row[at + Overview.NAMED] = position.named / position.max_stake
        row[at + Overview.DOUBLES] = position.doubles
        row[at + Overview.MAY_DOUBLE] = position.may_double
        row[at + Overview.MAY_SURRENDER] = position.may_surrender
    if not position.bids:
        return
    way, count = position.bid_way[position.bids - 1], position.bid_count[position.bids - 1]
    held, near = position.held[seat][way], stakes.least_near_count(count)
    row[at + Overview.BID_NEEDED] = _height(position.dice_in_play - dice[seat], way, count - held)
    row[at + Overview.BID_HELD] = held / 2
    row[at + Overview.BID_ON_ONES] = way == 0
    row[at + Overview.BID_RANK] = _rank(way // 2)
    row[at + Overview.EXACT_CHANCE] = 2 * prior[menu.EXACT]
    row[at + Overview.PROVED] = prior[menu.SILENCE] == 1  # by the seat's own cup
    row[at + Overview.WIDE_MISS_CHANCE] = 1 - prior_chance(position, seat, tails, way, near)
    row[at + Overview.ONE_FEWER_CHANCE] = prior_chance(position, seat, tails, way, count - 1)
    row[at + Overview.SHORTFALLS + min(max(count - held, 0), 4)] = 1.0


def _add_bid(position: Position, index: int, row: Numbers, at: int) -> None:
    """Add the bid at `index` to the `Bidder` block that starts at column `at`."""
    first = latest = True
    for other in range(position.bids):
        if position.bid_seat[other] == position.bid_seat[index]:
            first, latest = first and other >= index, latest and other <= index
    way = position.bid_way[index]
    row[at + Bidder.TIMES] = min(row[at + Bidder.TIMES] + 0.7, 3.0)
    row[at + Bidder.HEIGHT] = _height(position.dice_in_play, way, position.bid_count[index])
    row[at + Bidder.JUMP] = max(row[at + Bidder.JUMP], min(position.bid_jump[index], 3) / 2)
    row[at + Bidder.NO_WILDS] = 1 - (way & 1)
    if first:
        row[at + Bidder.WAS_FIRST] = 1.0
    if latest:
        row[at + Bidder.WAS_LATEST] = 1.0


def _add_block(row: Numbers, at: int, values: Numbers, divisor: int) -> None:
    for place, value in enumerate(values):
        row[at + place] += value / divisor


def _height(dice: int, way: int, count: int) -> float:
    """Return how far `count` is above what `dice` dice should show, as a clipped z-score."""
    z_score = (count - mean_count(dice, way)) / count_deviation(dice, way)
    return min(max(z_score, -4.0), 4.0) / 1.5


def _rank(face: int) -> float:
    """Scale a face (from 0) to at most 1. Ones get 0, since the rules may rank them high or low."""
    return face / 2.5 - 1 if face else 0.0


def _who(position: Position, seat: int, other: int) -> Who:
    if other == seat:
        return Who.SELF
    if other == _rival(position, seat):
        return Who.RIVAL
    return Who.NEXT if other == _next(position, seat) else Who.REST


def _rival(position: Position, seat: int) -> int:
    """Return the last bidder if that is another seat, else the challenger, else the seat before."""
    if position.bids and position.bid_seat[position.bids - 1] != seat:
        return position.bid_seat[position.bids - 1]
    if position.caller >= 0:
        return position.caller
    return (seat - position.direction) % position.players


def _next(position: Position, seat: int) -> int:
    if position.turn != seat:
        return position.turn
    return (seat + position.direction) % position.players
