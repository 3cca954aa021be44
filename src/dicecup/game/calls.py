"""What a player can say. `str(call)` is the canonical notation."""

from dataclasses import dataclass
from typing import TypeAlias

from dicecup.words import Message

FACES = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True, slots=True)
class Bid:
    """A claim that all cups together show at least `count` of `face`."""

    count: int
    face: int
    zhai: bool = False  # ones are not wild for this bid
    fei: bool = False  # this bid leaves zhai

    def __str__(self) -> str:
        return f"{self.count}x{self.face}{'z' * self.zhai}{'f' * self.fei}"


@dataclass(frozen=True, slots=True)
class Challenge:
    stake: int = 1

    def __str__(self) -> str:
        return "challenge" if self.stake == 1 else f"challenge {self.stake}"


@dataclass(frozen=True, slots=True)
class Exact:
    """A claim that the standing bid is exactly right."""

    def __str__(self) -> str:
        return "exact"


@dataclass(frozen=True, slots=True)
class Accept:
    """The challenged bidder takes the stake as named."""

    def __str__(self) -> str:
        return "accept"


@dataclass(frozen=True, slots=True)
class Double:
    """The challenged bidder doubles the stake."""

    def __str__(self) -> str:
        return "double"


Call: TypeAlias = Bid | Challenge | Exact | Accept | Double


def dice_in_words(count: int, face: int, *, ravens: bool) -> Message:
    return Message("dice.raven" if ravens and face == 1 else f"dice.{face}", count=count)


def call_in_words(call: Call, *, ravens: bool) -> Message:
    """A call as a player would say it. The call reader takes these words back."""
    if isinstance(call, Bid):
        dice = dice_in_words(call.count, call.face, ravens=ravens)
        if call.zhai or call.fei:
            return Message("call.zhai" if call.zhai else "call.fei", dice=dice)
        return dice
    if isinstance(call, Challenge) and call.stake != 1:
        return Message("call.challenge_for", stake=call.stake)
    return Message(f"call.{call}")
