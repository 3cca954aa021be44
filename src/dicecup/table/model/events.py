"""What `apply` did, for its caller to store or narrate. No event holds a hidden die."""

from dataclasses import dataclass
from typing import TypeAlias

from dicecup.game.calls import Call
from dicecup.game.round import MadeBy, Round


@dataclass(frozen=True, slots=True)
class Dealt:
    deal: int


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    call: Call
    by: MadeBy


@dataclass(frozen=True, slots=True)
class Revealed:
    game: int
    number: int  # from 1
    round: Round


@dataclass(frozen=True, slots=True)
class Corrected:
    """This round replaces the one that was revealed under the same number."""

    game: int
    number: int
    round: Round


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The game is over, unless a correction reopens it."""

    game: int


@dataclass(frozen=True, slots=True)
class Cleared:
    """The table was reset for the next game. Its state before the change is the last of `game`."""

    game: int


Event: TypeAlias = Dealt | Called | Revealed | Corrected | GameEnded | Cleared
