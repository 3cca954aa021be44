"""The public side of a round: who holds how many dice, and what has been called."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from dicecup.game import legality
from dicecup.game.calls import Bid, Call, Challenge, Exact, Move, plain_int
from dicecup.game.errors import BadDeal, IllegalCall, UnreadableCall
from dicecup.game.ladder import Ladder, ladder_for
from dicecup.game.outcome import Outcome, Showdown
from dicecup.game.reading import read_call
from dicecup.game.rules import MIN_PLAYERS, Rules
from dicecup.game.state import PlacedBid, State, step
from dicecup.game.wager import Wager
from dicecup.words import Message


@dataclass(frozen=True, slots=True)
class _Setup:
    """What stays the same throughout a round."""

    rules: Rules
    dice: tuple[int, ...]
    opener: int
    palifico: bool
    ladder: Ladder = field(compare=False, repr=False)


# Every call makes one, and `frozen` would triple that cost. Private fields keep it immutable.
@dataclass(slots=True, unsafe_hash=True)
class Bidding:
    """A round without its dice, so bots can look ahead with it. Make one with `Bidding.start`."""

    _setup: _Setup
    _moves: tuple[Move, ...]
    _state: State
    _choices: legality.Choices | None = field(compare=False, repr=False)  # of the seat on turn
    _standing: PlacedBid | None = field(compare=False, repr=False)

    @staticmethod
    def start(
        rules: Rules, dice: Sequence[int], opener: int = 0, palifico: bool = False
    ) -> "Bidding":
        """Return the bidding before the first call. `dice` is the size of each seat's cup."""
        if type(opener) is not int and type(opener := plain_int(opener)) is not int:
            raise BadDeal("bad_opener")
        return _start(rules, tuple(dice), opener, bool(palifico))

    @property
    def rules(self) -> Rules:
        return self._setup.rules

    @property
    def dice(self) -> tuple[int, ...]:
        """How many dice each seat holds: 0 if it is out of this round."""
        return self._setup.dice

    @property
    def dice_in_play(self) -> int:
        return self._setup.ladder.dice_in_play

    @property
    def opener(self) -> int:
        return self._setup.opener

    @property
    def palifico(self) -> bool:
        return self._setup.palifico

    @property
    def ladder(self) -> Ladder:
        return self._setup.ladder

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._moves

    @property
    def turn(self) -> int | None:
        """The seat to call, or None once the cups are to be opened."""
        return self._state.turn

    @property
    def direction(self) -> int:
        """1 for clockwise, which is to rising seat numbers, or -1."""
        return self._state.direction

    @property
    def bid(self) -> Bid | None:
        """The standing bid, without its mark of reversal."""
        return self._standing.bid if self._standing else None

    @property
    def bidder(self) -> int | None:
        return self._standing.bidder if self._standing else None

    @property
    def wild(self) -> bool:
        """Whether ones are wild as things stand."""
        return self._state.wild

    @property
    def challenge(self) -> Move | None:
        """The challenge or exact call that ended the bids."""
        return self._state.challenge

    @property
    def challenged(self) -> bool:
        """Whether the bids are over. The challenge may still have to be answered."""
        return self._state.challenge is not None

    @property
    def wager(self) -> Wager:
        return self._state.wager

    @property
    def stake(self) -> int:
        """The stake as it stands. Until a challenge, it is that of a plain challenge on turn."""
        return self._state.wager.stake

    def stake_if(self, call: Call | str, seat: int | None = None) -> int:
        """Return the stake once `call` is made. For a surrender, return what it costs."""
        return self.play(call, seat).stake

    def wild_after(self, bid: Bid) -> bool:
        """Return whether ones would be wild once `bid` stands."""
        return self._state.wild_after(self._setup.rules, bid)

    def seat_after(self, seat: int) -> int:
        """Return the next seat that holds dice, in the direction of play."""
        return self._state.next_seat(seat, self.direction)

    def callers(self) -> tuple[int, ...]:
        """Return the seats to ask, in order: any that may cut in, clockwise, then the turn."""
        if (turn := self._state.turn) is None:
            return ()
        if not self.rules.cut_in:
            return (turn,)
        others = [*range(turn + 1, len(self.dice)), *range(turn)]
        able = [seat for seat in others if not self._state.why_cannot_cut_in(self.rules, seat)]
        return (*able, turn)

    def legal_calls(self, seat: int | None = None) -> tuple[Call, ...]:
        """Return what `seat` (by default, the one on turn) may call.

        Bids come first, from the lowest; then those that reverse; then the rest.
        """
        choices = self._choices if seat is None else self._choices_of(seat)
        return choices.calls if choices else ()

    def legal_texts(self, seat: int | None = None) -> tuple[str, ...]:
        """Return `legal_calls` as text."""
        choices = self._choices if seat is None else self._choices_of(seat)
        return choices.texts if choices else ()

    def legal_summary(self, seat: int | None = None) -> Message | None:
        """Return a sentence on what `seat` could call, or None if it may not speak."""
        choices = self._choices if seat is None else self._choices_of(seat)
        return choices.advice() if choices else None

    def meaning(self, call: Call | str, seat: int | None = None) -> Call:
        """Return `call` in canonical form, whether or not it is legal."""
        rules, players, wild = self._setup.rules, self._setup.ladder.players, self._state.wild
        if isinstance(call, str):
            max_back = self._state.max_back(seat) if rules.serial else 0
            call = read_call(call, self.bid, wild=wild, players=players, openable=max_back)
        elif type(call) is Bid:
            call = replace(call, count=plain_int(call.count), face=plain_int(call.face))
        elif type(call) is Challenge:
            call = Challenge(plain_int(call.stake), plain_int(call.back))
        if type(call) is Bid and rules.wilds == "zhai" and not (call.zhai or call.fei):
            # A bid on ones, or over a zhai bid, is zhai whether or not the word is said.
            zhai = call.face == 1 or not wild
            return Bid(call.count, call.face, zhai, reverse=call.reverse)
        return call

    def read(self, call: Call | str, seat: int | None = None) -> Call:
        """Return the legal call that `call` means here, in canonical form, or refuse it."""
        seat = self._state.turn if seat is None else plain_int(seat)
        choices = self._choices_of(seat)
        try:
            call = self.meaning(call, seat)
            if choices is None:
                raise IllegalCall(self._state.why_cannot_cut_in(self._setup.rules, seat))
            if not choices.offers(call):
                choices.refuse(call)
        except (IllegalCall, UnreadableCall) as refusal:
            if choices:
                refusal.advise(choices.advice())
            raise
        return call

    def replay(self) -> "Iterator[tuple[Bidding, Move]]":
        """Yield the bidding before each move, and the move."""
        before = Bidding.start(self.rules, self.dice, self.opener, self.palifico)
        for move in self.moves:
            yield before, move
            before = before.play(move.call, move.seat)

    def play(self, call: Call | str, seat: int | None = None) -> "Bidding":
        """Return the bidding after a call, given as text or as a call. Name a `seat` to cut in."""
        turn = self._state.turn
        seat = turn if seat is None or seat == turn else plain_int(seat)
        if not (seat == turn and self._choices and self._choices.offers(call)):
            call = self.read(call, seat)
        assert seat is not None and not isinstance(call, str)
        move, state, choices, bid = step(self._setup.ladder, self._state, seat, call)
        return Bidding(self._setup, (*self._moves, move), state, choices, bid or self._standing)

    def with_shouted_bids(
        self, bids: tuple[Move, ...], turn: int, wild: bool, wager: Wager
    ) -> "Bidding":
        """Return the bidding after these bids of a round bid out loud, without checking them."""
        bidder, bid = bids[-1]
        assert isinstance(bid, Bid)
        bidders = tuple(move.seat for move in reversed(bids))
        state = self._state._replace(turn=turn, wild=wild, bidders=bidders, wager=wager)
        choices = legality.choices_after_bid(self.ladder, bid, len(bids), on_turn=True)
        return Bidding(self._setup, bids, state, choices, PlacedBid(bidder, bid, wild))

    def openable(self, seat: int) -> tuple[PlacedBid, ...]:
        """Return the bids that `seat` could challenge ("open"), the latest first.

        There is more than one only under the `serial` rule.
        """
        bids = [(bidder, call) for bidder, call in self._moves if type(call) is Bid]
        first_ones = next((index for index, (_, bid) in enumerate(bids) if bid.face == 1), 0)
        placed = []
        for index, (bidder, bid) in enumerate(bids):
            was_wild = self.rules.wilds == "until_bid" and index < first_ones
            placed.append(PlacedBid(bidder, bid.unreversed, was_wild or self.wild_after(bid)))
        return tuple(placed[::-1][: self._state.max_back(seat) if self.rules.serial else 1])

    def opened(self) -> tuple[PlacedBid, ...]:
        """Return the bids that were challenged, the latest first."""
        challenge = self._state.challenge
        if challenge is None or self._standing is None:
            return ()
        if isinstance(challenge.call, Challenge) and challenge.call.back > 1:
            return self.openable(challenge.seat)[: challenge.call.back]
        return (self._standing,)

    def judge(self, counts: Sequence[int]) -> Outcome:
        """Return the outcome if so many dice count for each of the `opened` bids."""
        rules, state, opened = self._setup.rules, self._state, self.opened()
        if state.challenge is None or state.turn is not None:
            raise BadDeal("round_unfinished")
        standing = state.showdown(rules, opened[0], counts[0])
        earlier: tuple[Showdown, ...] = ()
        if len(opened) > 1:
            pairs = zip(opened[1:], counts[1:], strict=True)
            earlier = tuple(Showdown(*state.showdown(rules, *pair)) for pair in pairs)
        exact = isinstance(state.challenge.call, Exact)
        others_lose = exact and counts[0] == opened[0].bid.count and rules.exact_wins != "die"
        surrendered = state.wager.surrendered
        return Outcome(*standing, self._setup.dice, exact, surrendered, earlier, others_lose)

    def _choices_of(self, seat: int | None) -> legality.Choices | None:
        if seat == self._state.turn:
            return self._choices
        if self._state.why_cannot_cut_in(self._setup.rules, seat := plain_int(seat)):
            return None
        openable = self._state.max_back(seat)
        return legality.choices_after_bid(self.ladder, self.bid, openable, on_turn=False)


def check_players(rules: Rules, players: int) -> None:
    """Refuse a number of players that the rules do not allow."""
    if not MIN_PLAYERS <= players <= rules.max_players:
        code = "players_exactly" if rules.max_players == MIN_PLAYERS else "players_between"
        preset = Message(f"preset.{rules.name}")
        raise BadDeal(code, preset=preset, low=MIN_PLAYERS, high=rules.max_players, got=players)


@lru_cache(maxsize=1024)
def _start(rules: Rules, dice: tuple[int, ...], opener: int, palifico: bool) -> Bidding:
    players = len(dice) - dice.count(0)
    check_players(rules, players)
    if min(dice) < 0 or max(dice) > rules.dice:
        raise BadDeal("cup_too_full", count=rules.dice)
    if not 0 <= opener < len(dice) or not dice[opener]:
        raise BadDeal("bad_opener")
    if palifico and not rules.palifico:
        raise BadDeal("palifico_off")
    setup = _Setup(rules, dice, opener, palifico, ladder_for(rules, players, sum(dice), palifico))
    wild = rules.wilds != "never" and not palifico
    choices = legality.choices_after_bid(setup.ladder, None, 0, on_turn=True)
    state = State(tuple(map(bool, dice)), opener, wild, rules.first_direction)
    return Bidding(setup, (), state, choices, None)
