"""The public side of a round: who holds how many dice, and what has been called."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from numbers import Integral
from typing import Any, NamedTuple

from dicecup.game import legality, shouting
from dicecup.game.calls import Accept, Answer, Bid, Call, Challenge, Double, Exact, Surrender
from dicecup.game.errors import BadDeal, IllegalCall, UnreadableCall
from dicecup.game.frozen import quick
from dicecup.game.ladder import Ladder, ladder_for
from dicecup.game.outcome import Outcome, Showdown
from dicecup.game.reading import read_call
from dicecup.game.rules import MIN_PLAYERS, Rules
from dicecup.game.wager import Wager
from dicecup.words import Message


class Move(NamedTuple):
    seat: int
    call: Call


class Claim(NamedTuple):
    """A bid as a challenge would judge it."""

    bidder: int
    bid: Bid
    wild: bool


@dataclass(frozen=True, slots=True)
class Bidding:
    """Holds no die, so bots and solvers can look ahead with it. Make one with `Bidding.start`."""

    rules: Rules
    dice: tuple[int, ...]  # per seat; 0 for a seat that is out of this round
    opener: int
    palifico: bool
    moves: tuple[Move, ...]
    turn: int | None  # None once the cups are to be opened
    bid: Bid | None  # the standing bid, without its mark of reversal
    bidder: int | None
    wild: bool  # whether ones are wild as things stand
    ladder: Ladder = field(compare=False, repr=False)
    _choices: legality.Choices | None = field(compare=False, repr=False)  # of the seat on turn
    direction: int = 1  # 1 is clockwise, to rising seat numbers; -1 is anticlockwise
    wager: Wager = Wager()  # noqa: RUF009 (a tuple)

    @classmethod
    def start(
        cls, rules: Rules, dice: Sequence[int], opener: int = 0, palifico: bool = False
    ) -> "Bidding":
        if type(opener) is not int and type(opener := plain_int(opener)) is not int:
            raise BadDeal("bad_opener")
        return _start(rules, tuple(dice), opener, bool(palifico))

    @property
    def dice_in_play(self) -> int:
        return self.ladder.dice_in_play

    @property
    def challenged(self) -> bool:
        """Whether the bids are over. The challenge may still have to be answered."""
        return bool(self.moves) and type(self.moves[-1].call) is not Bid

    @property
    def challenge(self) -> Move | None:
        """The challenge or exact call that ended the bids."""
        for move in reversed(self.moves):
            if not isinstance(move.call, Answer):
                return None if type(move.call) is Bid else move
        return None

    @property
    def stake(self) -> int:
        """As it stands. Until a challenge, that is what a plain one on turn would be for."""
        return self.wager.stake

    def stake_if(self, call: Call | str, seat: int | None = None) -> int:
        """The stake once `call` is made. After a surrender, it is what that costs."""
        return self.play(call, seat).stake

    def seat_after(self, seat: int) -> int:
        """The next seat that holds dice, in the direction of play."""
        return _next_seat(self.dice, seat, self.direction)

    def callers(self) -> tuple[int, ...]:
        """The seats to ask for a call, in order: any that may cut in, clockwise, then the turn."""
        turn = self.turn
        if turn is None:
            return ()
        if not self.rules.cut_in:
            return (turn,)
        others = [*range(turn + 1, len(self.dice)), *range(turn)]
        return (*[seat for seat in others if not self._why_silent(seat)], turn)

    def wild_after(self, bid: Bid) -> bool:
        """Whether ones would be wild once `bid` stands."""
        if self.rules.wilds == "zhai":
            return not bid.zhai
        return self.wild and not (bid.face == 1 and self.rules.wilds == "until_bid")

    def openable(self, seat: int) -> tuple[Claim, ...]:
        """The bids that a challenge by `seat` can open: the standing one, then those before it."""
        bids = [(bidder, call) for bidder, call in self.moves if type(call) is Bid]
        first_ones = next((index for index, (_, bid) in enumerate(bids) if bid.face == 1), 0)
        claims = []
        for index, (bidder, bid) in enumerate(bids):
            was_wild = self.rules.wilds == "until_bid" and index < first_ones
            claims.append(Claim(bidder, bid.unreversed, was_wild or self.wild_after(bid)))
        return tuple(claims[::-1][: _reach(self.rules, self.moves, seat)])

    def opened(self) -> tuple[Claim, ...]:
        """The bids that the challenge opens: the standing one, then those before it."""
        if (challenge := self.challenge) is None:
            return ()
        if type(challenge.call) is Challenge and challenge.call.back > 1:
            return self.openable(challenge.seat)[: challenge.call.back]
        assert self.bid is not None and self.bidder is not None
        return (Claim(self.bidder, self.bid, self.wild),)

    def judge(self, counts: Sequence[int]) -> Outcome:
        """How the round ends if so many dice count for each of the `opened` bids."""
        challenge, bid, bidder = self.challenge, self.bid, self.bidder
        if challenge is None or bid is None or bidder is None or self.turn is not None:
            raise BadDeal("round_unfinished")
        (caller, call), (count, *others), wager = challenge, counts, self.wager
        loser: int | None = caller if count >= bid.count else bidder
        earlier: tuple[Showdown, ...] = ()
        if type(call) is not Challenge:
            loser = None if count == bid.count else caller
        elif wager.surrendered:
            loser = self.moves[-1].seat
        elif call.back > 1:
            pairs = zip(self.opened()[1:], others, strict=True)
            earlier = tuple(self._showdown(claim, caller, found) for claim, found in pairs)
        return _outcome(
            count, loser, wager.penalty(self.rules, bid.count, count), bid, bidder, caller,
            type(call) is Exact, self.dice, self.wild, earlier, wager.surrendered,
        )  # fmt: skip

    def legal_calls(self, seat: int | None = None) -> tuple[Call, ...]:
        """What `seat` (by default, the one on turn) may call.

        Bids come first, from the lowest; then those that reverse; then the rest.
        """
        choices = self._choices if seat is None else self._choices_of(seat)
        return choices.calls if choices else ()

    def legal_texts(self, seat: int | None = None) -> tuple[str, ...]:
        """`legal_calls`, each as `str` gives it."""
        choices = self._choices if seat is None else self._choices_of(seat)
        return choices.texts if choices else ()

    def advice(self, seat: int | None = None) -> Message | None:
        """What `seat` could call, in a sentence, if it may call at all."""
        choices = self._choices if seat is None else self._choices_of(seat)
        return choices.advice() if choices else None

    def read(self, call: Call | str, seat: int | None = None) -> Call:
        """The legal call that `call` means here, in canonical form; a refusal if there is none."""
        seat = self.turn if seat is None else plain_int(seat)
        choices = self._choices_of(seat)
        try:
            call = self._meaning(call, seat)
            if choices is None:
                raise IllegalCall(self._why_silent(seat))
            if not choices.offers(call):
                choices.refuse(call)
        except (IllegalCall, UnreadableCall) as refusal:
            if choices:
                refusal.advise(choices.advice())
            raise
        return call

    def play(self, call: Call | str, seat: int | None = None) -> "Bidding":
        seat = self.turn if seat is None else plain_int(seat)
        if not (seat == self.turn and self._choices and self._choices.offers(call)):
            call = self.read(call, seat)
        assert seat is not None and not isinstance(call, str)
        rules, moves = self.rules, (*self.moves, Move(seat, call))
        bid, bidder, wild = self.bid, self.bidder, self.wild
        direction, wager = self.direction, self.wager
        choices: legality.Choices | None = None
        if type(call) is Bid:
            if call.reverse:
                direction, call = -direction, call.unreversed
                wager = Wager(bounces=wager.bounces + (bid is not None))  # the opener's is free
            bid, bidder, wild = call, seat, self.wild_after(call)
            turn: int | None = _next_seat(self.dice, seat, direction)
            choices = legality.over_bid(self.ladder, bid, _reach(rules, moves, turn), True)
        else:
            wager, turn = self._after_bids(call, seat)
            if turn is not None:
                choices = legality.over_challenge(rules, wager)
        return _bidding(
            rules, self.dice, self.opener, self.palifico,
            moves, turn, bid, bidder, wild, self.ladder, choices, direction, wager,
        )  # fmt: skip

    def end_aloud(self, shouted: shouting.Shouted) -> "Bidding":
        if self.moves:
            raise IllegalCall("already_bidding")
        rules, ladder, caller = self.rules, self.ladder, plain_int(shouted.caller)
        wild, bounces, cut_in = shouted.wild, shouted.bounces, shouted.cut_in
        said = [*shouted.earlier, (shouted.bidder, shouted.bid)]
        bids = shouting.read_bids(ladder, [text for _, text in said], wild=wild)
        bidders = [plain_int(seat) for seat, _ in said]
        if not all(map(self._holds_dice, [*bidders, caller])):
            raise IllegalCall("not_in_round")
        shouting.check_bidders(ladder, bidders, caller)
        shouting.check_stake(ladder, bounces := plain_int(bounces), cut_in=cut_in)
        ended_wilds = rules.wilds == "until_bid" and not (wild and all(map(self.wild_after, bids)))
        standing = replace(
            self,
            moves=tuple(map(Move, bidders, bids)),
            turn=caller,
            bid=bids[-1],
            bidder=bidders[-1],
            wild=self.wild_after(bids[-1]) and not ended_wilds,
            _choices=legality.over_bid(ladder, bids[-1], len(bids), True),
            wager=Wager(bounces=bounces, cut_in=bool(cut_in) and rules.cut_in_double),
        )
        ended = standing.play(standing._shouted_challenge(shouted.call))
        for answer in shouted.answers:
            ended = ended._shouted_answer(answer)
        return ended._shouted_answer(Accept())

    def _shouted_challenge(self, said: Call | str) -> Call:
        """It opens every bid that was entered, whether or not it says so."""
        call, bids = self._meaning(said, self.turn), len(self.moves)
        if not isinstance(call, Challenge | Exact):
            raise IllegalCall("not_a_challenge")
        if isinstance(call, Exact) or not self.rules.serial:
            return call
        if call.back not in (1, bids):
            raise IllegalCall("aloud_bids_missing", count=call.back, got=bids)
        return Challenge(call.stake, bids)

    def _shouted_answer(self, said: Call | str) -> "Bidding":
        if self.turn is not None:
            return self.play(said)
        answer = self._meaning(said, None)
        if answer != Accept():
            raise IllegalCall(legality.why_not_played(self.rules, answer) or "no_answer_due")
        return self

    def _showdown(self, claim: Claim, caller: int, count: int) -> Showdown:
        bidder, bid, wild = claim
        loser = caller if count >= bid.count else bidder
        stake = self.wager.penalty(self.rules, bid.count, count)
        return Showdown(bid, bidder, caller, wild, count, loser, stake)

    def _after_bids(self, call: Call, seat: int) -> tuple[Wager, int | None]:
        """The wager after a call that is no bid, and who must answer that call."""
        wager, other = self.wager, None
        if type(call) is Challenge:
            cut_in = wager.cut_in or (seat != self.turn and self.rules.cut_in_double)
            wager = Wager(call.stake, wager.bounces, cut_in)
            other = self.bidder if call.back == 1 else None
        elif type(call) is Double:
            wager, other = wager._replace(doubles=wager.doubles + 1), self.moves[-1].seat
        elif type(call) is Surrender:
            wager = wager._replace(surrendered=True)
        return wager, other if wager.answers(self.rules) else None

    def _meaning(self, call: Call | str, seat: int | None) -> Call:
        """`call` in canonical form, legal or not."""
        if isinstance(call, str):
            openable = _reach(self.rules, self.moves, seat) if self.rules.serial else 0
            players = self.ladder.players
            call = read_call(call, self.bid, wild=self.wild, players=players, openable=openable)
        elif type(call) is Bid:
            call = replace(call, count=plain_int(call.count), face=plain_int(call.face))
        elif type(call) is Challenge:
            call = Challenge(plain_int(call.stake), plain_int(call.back))
        if type(call) is Bid and self.rules.wilds == "zhai" and not (call.zhai or call.fei):
            # A bid on ones, or over a zhai bid, is zhai whether or not the word is said.
            return Bid(call.count, call.face, call.face == 1 or not self.wild, False, call.reverse)
        return call

    def _choices_of(self, seat: int | None) -> legality.Choices | None:
        if seat == self.turn:
            return self._choices
        if self._why_silent(seat := plain_int(seat)):
            return None
        return legality.over_bid(self.ladder, self.bid, _reach(self.rules, self.moves, seat), False)

    def _why_silent(self, seat: int | None) -> str:
        """Why `seat`, which is not on turn, may not cut in. Empty if it may."""
        if self.turn is None:
            return "round_over"
        if not self._holds_dice(seat):
            return "not_in_round"
        if not self.rules.cut_in or self.bid is None or self.challenged:
            return "not_your_turn"
        return "own_bid" if seat == self.bidder else ""

    def _holds_dice(self, seat: int | None) -> bool:
        return type(seat) is int and 0 <= seat < len(self.dice) and self.dice[seat] > 0


_bidding, _outcome = quick(Bidding), quick(Outcome)


def plain_int(number: Any) -> Any:
    """One of NumPy's integers as Python's own. Anything else is left for the rules to judge."""
    return number if isinstance(number, int) or not isinstance(number, Integral) else int(number)


def check_players(rules: Rules, players: int) -> None:
    if not MIN_PLAYERS <= players <= rules.max_players:
        code = "players_exactly" if rules.max_players == MIN_PLAYERS else "players_between"
        preset = Message(f"preset.{rules.name}")
        raise BadDeal(code, preset=preset, low=MIN_PLAYERS, high=rules.max_players, got=players)


def _next_seat(dice: tuple[int, ...], seat: int, direction: int) -> int:
    while True:
        seat = (seat + direction) % len(dice)
        if dice[seat]:
            return seat


def _reach(rules: Rules, moves: tuple[Move, ...], seat: int | None) -> int:
    """How many of the last bids `seat` could open: each is by another, different player."""
    if not rules.serial:
        return 1
    seen = {seat}
    for bidder, call in reversed(moves):
        if type(call) is Bid:
            if bidder in seen:
                break
            seen.add(bidder)
    return len(seen) - 1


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
    wild = rules.wilds != "never" and not palifico
    ladder = ladder_for(rules, players, sum(dice), palifico)
    choices = legality.over_bid(ladder, None, 0, True)
    return Bidding(
        rules, dice, opener, palifico,
        (), opener, None, None, wild, ladder, choices, rules.first_direction,
    )  # fmt: skip
