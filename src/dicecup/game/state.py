"""Whose turn it is and what is at stake, and how each call changes that."""

from functools import lru_cache
from typing import NamedTuple

from dicecup.game import legality
from dicecup.game.calls import Bid, Call, Challenge, Double, Exact, Move, Surrender
from dicecup.game.ladder import Ladder
from dicecup.game.rules import Rules
from dicecup.game.wager import Wager


class PlacedBid(NamedTuple):
    """A bid, with its maker and whether ones are wild for it."""

    bidder: int
    bid: Bid
    wild: bool


class State(NamedTuple):
    """What the calls so far have led to, apart from the standing bid."""

    playing: tuple[bool, ...]  # whether each seat holds dice
    turn: int | None
    wild: bool
    direction: int
    bidders: tuple[int, ...] = ()  # of the bids that could be challenged, the latest first
    wager: Wager = Wager()
    challenge: Move | None = None

    def after_bid(self, rules: Rules, seat: int, bid: Bid) -> "State":
        """Return the state after a bid."""
        direction, wager = self.direction, self.wager
        if bid.reverse:
            direction = -direction
            if self.bidders:  # the opener's choice of direction is no bounce
                wager = Wager(bounces=wager.bounces + 1)
        earlier = self.bidders[: self.max_back(seat)] if rules.serial else ()
        turn, wild = self.next_seat(seat, direction), self.wild_after(rules, bid)
        return State(self.playing, turn, wild, direction, (seat, *earlier), wager)

    def after_other_call(self, rules: Rules, seat: int, call: Call) -> "State":
        """Return the state after a challenge, an exact call, or an accept, double or surrender."""
        wager, answerable = self.wager, False
        match call:
            case Challenge():
                cut_in = wager.cut_in or (seat != self.turn and rules.cut_in_double)
                wager, answerable = Wager(call.stake, wager.bounces, cut_in), call.back == 1
            case Double():
                wager, answerable = wager._replace(doubles=wager.doubles + 1), True
            case Surrender():
                wager = wager._replace(surrendered=True)
        challenge, turn = self.challenge or Move(seat, call), None
        # The bidder and the challenger answer in turn. A challenge of several bids gets no answer.
        if answerable and wager.answers(rules):
            turn = self.bidders[0] if seat == challenge.seat else challenge.seat
        return State(self.playing, turn, self.wild, self.direction, self.bidders, wager, challenge)

    def showdown(
        self, rules: Rules, opened: PlacedBid, count: int
    ) -> tuple[Bid, int, int, bool, int, int | None, int]:
        """Return the fields of an opened bid's `Showdown`, if `count` dice are found for it."""
        assert self.challenge is not None
        (bidder, bid, wild), (caller, call), wager = opened, self.challenge, self.wager
        loser: int | None = caller if count >= bid.count else bidder
        if isinstance(call, Exact):
            loser = None if count == bid.count else caller
        elif wager.surrendered:  # the bidder answers first, and each double passes the question on
            loser = caller if wager.doubles % 2 else bidder
        return bid, bidder, caller, wild, count, loser, wager.penalty(rules, bid.count, count)

    def wild_after(self, rules: Rules, bid: Bid) -> bool:
        if rules.wilds == "zhai":
            return not bid.zhai
        return self.wild and not (bid.face == 1 and rules.wilds == "until_bid")

    def next_seat(self, seat: int, direction: int) -> int:
        while True:
            seat = (seat + direction) % len(self.playing)
            if self.playing[seat]:
                return seat

    def max_back(self, seat: int | None) -> int:
        """Return how many bids back `seat` could challenge: not past one of its own."""
        return self.bidders.index(seat) if seat in self.bidders else len(self.bidders)

    def why_cannot_cut_in(self, rules: Rules, seat: int | None) -> str:
        """Return the code of the reason why `seat` may not cut in, or "" if it may."""
        if self.turn is None:
            return "round_over"
        if not (type(seat) is int and 0 <= seat < len(self.playing) and self.playing[seat]):
            return "not_in_round"
        if not rules.cut_in or not self.bidders or self.challenge:
            return "not_your_turn"
        return "own_bid" if seat == self.bidders[0] else ""


@lru_cache(maxsize=8192)  # rounds pass through the same states again and again
def step(
    ladder: Ladder, state: State, seat: int, call: Call
) -> tuple[Move, State, legality.Choices | None, PlacedBid | None]:
    """Make a legal call. Return its move, the next state, the turn's choices and any new bid."""
    rules, move = ladder.rules, Move(seat, call)
    if isinstance(call, Bid):
        bid, state = call.unreversed, state.after_bid(rules, seat, call)
        raises = legality.choices_after_bid(ladder, bid, state.max_back(state.turn), on_turn=True)
        return move, state, raises, PlacedBid(seat, bid, state.wild)
    state = state.after_other_call(rules, seat, call)
    answers = None if state.turn is None else legality.choices_after_challenge(rules, state.wager)
    return move, state, answers, None
