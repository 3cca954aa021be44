"""What a player can say. `str(call)` is the canonical notation."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

from dicecup.words import Message

FACES = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True, slots=True)
class Bid:
    """A claim that all cups together show at least `count` of `face`."""

    count: int
    face: int
    zhai: bool = False  # ones are not wild for this bid
    fei: bool = False  # this bid leaves zhai
    reverse: bool = False  # this bid turns the direction of play

    def __str__(self) -> str:
        return f"{self.count}x{self.face}{'z' * self.zhai}{'f' * self.fei}{'r' * self.reverse}"

    @property
    def unreversed(self) -> "Bid":
        """This bid without its mark of reversal."""
        return Bid(self.count, self.face, self.zhai, self.fei) if self.reverse else self


@dataclass(frozen=True, slots=True)
class Challenge:
    """A claim that the standing bid is false."""

    stake: int = 1
    back: int = 1  # how many of the last bids it opens

    def __str__(self) -> str:
        text = "challenge" if self.stake == 1 else f"challenge {self.stake}"
        return text if self.back == 1 else f"{text} back {self.back}"


@dataclass(frozen=True, slots=True)
class Exact:
    """A claim that the standing bid is exactly right."""

    def __str__(self) -> str:
        return "exact"


@dataclass(frozen=True, slots=True)
class Accept:
    """An answer to a challenge or a double: the cups are opened for the stake as it stands."""

    def __str__(self) -> str:
        return "accept"


@dataclass(frozen=True, slots=True)
class Double:
    """An answer that doubles the stake."""

    def __str__(self) -> str:
        return "double"


@dataclass(frozen=True, slots=True)
class Surrender:
    """An answer that gives the round up, for half the stake."""

    def __str__(self) -> str:
        return "surrender"


Answer: TypeAlias = Accept | Double | Surrender
Call: TypeAlias = Bid | Challenge | Exact | Answer


class Move(NamedTuple):
    """A call, and the seat that made it."""

    seat: int
    call: Call


def plain_int(number: Any) -> Any:
    """Turn one of NumPy's integers into Python's own, and return anything else as it is."""
    return number if isinstance(number, int) or not isinstance(number, Integral) else int(number)


def dice_in_words(count: int, face: int, *, ravens: bool) -> Message:
    return Message("dice.raven" if ravens and face == 1 else f"dice.{face}", count=count)


def call_in_words(call: Call, *, ravens: bool) -> Message:
    """Return a call as a player would say it. `read_call` can read these words back."""
    if isinstance(call, Bid):
        dice = dice_in_words(call.count, call.face, ravens=ravens)
        if call.zhai or call.fei:
            dice = Message("call.zhai" if call.zhai else "call.fei", dice=dice)
        return Message("call.reverse", bid=dice) if call.reverse else dice
    if isinstance(call, Challenge) and call.back != 1:
        if call.stake == 1:
            return Message("call.serial", back=call.back)
        return Message("call.serial_for", back=call.back, stake=call.stake)
    if isinstance(call, Challenge) and call.stake != 1:
        return Message("call.challenge_for", stake=call.stake)
    return Message(f"call.{call}")
