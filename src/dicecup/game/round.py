"""One round: the cups, the bidding, and what each seat may know of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, TypeAlias, get_args

from dicecup.game.bidding import Bidding
from dicecup.game.calls import FACES, Bid, Call, Move, plain_int
from dicecup.game.counting import count_cups
from dicecup.game.dealing import Cup
from dicecup.game.errors import BadDeal
from dicecup.game.outcome import Outcome
from dicecup.game.rules import Rules
from dicecup.game.shouting import EarlierBid, Shouted, end_aloud
from dicecup.words import excerpt

MEMORY = 30  # the most finished rounds from which a bot or the coach reads a habit

# Who chose a call: the player, a bot standing in, the turn clock, or the player after a hint.
MadeBy: TypeAlias = Literal["player", "stand_in", "clock", "hint"]
MADE_BY: tuple[MadeBy, ...] = get_args(MadeBy)
BY_THEMSELVES = ("player", "hint")  # nobody answers for what a stand-in or the clock called
Helped: TypeAlias = tuple[tuple[int, MadeBy], ...]  # the moves, by index, not made by "player"

_FACES = {face: face for face in FACES}  # also turns NumPy's integers into plain ones


@lru_cache(maxsize=4096)
def _cup(*dice: int) -> Cup:
    return tuple(sorted([_FACES[die] for die in dice]))


@dataclass(frozen=True)
class Round:
    """The cups and the bidding. Make one with `Round.start`; `play` returns a new one."""

    hands: tuple[Cup, ...]  # each sorted; empty for a seat that is out of this round
    bidding: Bidding
    aloud: bool = False  # bid out loud, so the moves before the last bid are not known
    helped: Helped = field(default=(), compare=False)

    def __init__(
        self, hands: tuple[Cup, ...], bidding: Bidding, aloud: bool = False, helped: Helped = ()
    ) -> None:
        # Every call makes a round, and a frozen dataclass's own constructor is slower than this.
        vars(self).update(hands=hands, bidding=bidding, aloud=aloud, helped=helped)

    @classmethod
    def start(
        cls, rules: Rules, hands: Iterable[Iterable[int]], opener: int = 0, palifico: bool = False
    ) -> "Round":
        """Return a round with these cups, before the first call."""
        try:
            cups = tuple([_cup(*hand) for hand in hands])
        except (KeyError, TypeError):
            raise BadDeal("bad_face") from None
        return cls(cups, Bidding.start(rules, tuple(map(len, cups)), opener, palifico))

    @property
    def rules(self) -> Rules:
        return self.bidding.rules

    @property
    def turn(self) -> int | None:
        """The seat to call; None after the reveal."""
        return self.bidding.turn

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.bidding.moves

    @property
    def made_by(self) -> tuple[MadeBy, ...]:
        """Who chose each move."""
        helped = dict(self.helped)
        return tuple(helped.get(index, "player") for index in range(len(self.moves)))

    @property
    def outcome(self) -> Outcome | None:
        """The result, or None until the reveal."""
        bidding = self.bidding
        if bidding.turn is not None:
            return None
        rules, opened = bidding.rules, bidding.opened()
        counts = [count_cups(rules, self.hands, bid.face, wild) for _, bid, wild in opened]
        return bidding.judge(counts)

    @property
    def swept(self) -> bool:
        """Whether a serial challenge opened all the bids that it could (通杀)."""
        bidding = self.bidding
        if (challenge := bidding.challenge) is None:
            return False
        most = bidding.ladder.players - 1 if self.aloud else len(bidding.openable(challenge.seat))
        return len(bidding.opened()) == most > 1

    @property
    def shouted(self) -> Shouted | None:
        """How the round ended, if it was bid out loud."""
        if not self.aloud:
            return None
        wager = self.bidding.wager
        return Shouted.from_moves(self.moves, self.bidding.wild, wager.bounces, wager.cut_in)

    def legal_calls(self, seat: int | None = None) -> tuple[Call, ...]:
        """Return what `seat` (by default, the one on turn) may call, from the lowest bid up."""
        return self.bidding.legal_calls(seat)

    def play(self, call: Call | str, seat: int | None = None, by: MadeBy = "player") -> "Round":
        """Return the round after a call, given as text or as a call. Name a `seat` to cut in."""
        helped = self.helped
        if by != "player":
            if by not in MADE_BY:
                raise ValueError(f"by must be one of {MADE_BY}, not {by!r}")
            helped = (*helped, (len(self.moves), by))
        return Round(self.hands, self.bidding.play(call, seat), self.aloud, helped)

    def replay(self) -> Iterator[tuple["Round", Move]]:
        """Yield the round before each move, and the move. A round bid out loud yields none."""
        if self.aloud:
            return
        before = Round.start(self.rules, self.hands, self.bidding.opener, self.bidding.palifico)
        for move, by in zip(self.moves, self.made_by, strict=True):
            yield before, move
            before = before.play(move.call, move.seat, by)

    def end_aloud(self, shouted: Shouted) -> "Round":
        """Finish a round that was bid out loud, of which only the end is known.

        The players kept to the ladder and the turns themselves, so neither is checked.
        """
        return Round(self.hands, end_aloud(self.bidding, shouted), aloud=True)

    def shout(
        self, bid: Bid | str, bidder: int, call: Call | str, caller: int, **details: Any
    ) -> "Round":
        """Call `end_aloud` with the fields of a `Shouted`. Here a call need not be text."""
        details["earlier"] = tuple(EarlierBid(s, str(c)) for s, c in details.get("earlier", ()))
        details["answers"] = tuple(map(str, details.get("answers", ())))
        return self.end_aloud(Shouted(str(bid), bidder, caller, str(call), **details))

    def view(self, seat: int, past: Iterable["Round"] = ()) -> "View":
        """Return all that `seat` may know. `past` is the table's finished rounds, oldest first."""
        if type(seat) is not int:
            seat = plain_int(seat)
        if type(seat) is not int or not 0 <= seat < len(self.hands):
            raise BadDeal("no_such_seat", seat=excerpt(seat))
        past = tuple(past)
        for round_ in past:
            if round_.bidding.turn is not None:  # its cups are still secret
                raise BadDeal("round_unfinished")
        return View(seat, self.hands[seat], self.bidding, past)


@dataclass(frozen=True, slots=True)
class View:
    """A seat's own cup, the bidding, and finished rounds. Bots and the coach get nothing else."""

    seat: int
    hand: Cup
    bidding: Bidding
    past: tuple[Round, ...] = field(default=(), hash=False, repr=False)  # oldest first

    @property
    def rules(self) -> Rules:
        return self.bidding.rules

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.bidding.moves

    @property
    def turn(self) -> int | None:
        return self.bidding.turn

    @property
    def bid(self) -> Bid | None:
        return self.bidding.bid

    @property
    def wild(self) -> bool:
        return self.bidding.wild

    @property
    def may_regain_die(self) -> bool:
        """Whether a right exact call would win the seat a die back."""
        rules = self.rules
        return rules.exact_wins == "die" and rules.scorer.loses_dice and len(self.hand) < rules.dice

    def legal_calls(self) -> tuple[Call, ...]:
        return self.bidding.legal_calls(self.seat)
