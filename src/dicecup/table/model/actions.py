"""The inputs of `apply`. A `key` identifies the holder of a seat."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from dicecup.game.calls import Move
from dicecup.game.game import Game
from dicecup.table.model.commands import Command, HostCommand
from dicecup.table.model.state import Seat


@dataclass(frozen=True, slots=True)
class Context:
    """The time, the randomness and the open connections that `apply` works with."""

    now: float
    dice: Random  # rolls the cups
    rng: Random  # draws everything else, so that a seed's dice need not depend on the calls
    connected: Collection[str] = ()  # the keys that have a connection open to this process
    bot_pace: float = 1.0  # stretches the time that a bot seems to think


@dataclass(frozen=True, slots=True)
class Join:
    """Sit down: in a new seat, or in the seat of `player` if the host has offered it."""

    key: str
    name: str
    player: int | None = None
    program: bool = False  # a bot that plays over the network, and is shown as one


@dataclass(frozen=True, slots=True)
class AskForSeat:
    """Ask, from a new device, to take over the seat of `player`. None withdraws the request."""

    key: str
    player: int | None


@dataclass(frozen=True, slots=True)
class GrantSeat:
    """Agree to a request for a seat in its holder's name, for the program that runs the table."""

    request: int


@dataclass(frozen=True, slots=True)
class Send:
    """Carry out a seated person's command."""

    key: str
    command: Command
    visit: bool = False  # it came as a request, not on a socket, and so is a `Visit` too


@dataclass(frozen=True, slots=True)
class Manage:
    """Carry out a host's command for the program that runs the table, which has no seat."""

    command: HostCommand


@dataclass(frozen=True, slots=True)
class JoinBot:
    """Seat any bot that the table's program can load, under a name that it has checked."""

    name: str
    bot: str


@dataclass(frozen=True, slots=True)
class Sit:
    """Sit any seat out or back in, for the program that runs the table."""

    player: int
    out: bool


@dataclass(frozen=True, slots=True)
class Resume:
    """Seat a game's players at an empty table, and go on with it. A person's key is their name."""

    game: Game


@dataclass(frozen=True, slots=True)
class CarryOn:
    """Replace a new table's seats with those of a table that was lost, and go on with its game."""

    seats: tuple[Seat, ...]
    owner: str  # the name of the new host
    game: Game | None  # with none, the table stays in its lobby


@dataclass(frozen=True, slots=True)
class Visit:
    """Note that the holder of `key` has made a request, and so is present."""

    key: str


@dataclass(frozen=True, slots=True)
class TakeHint:
    """Mark the seat's call as hinted, if it is the table's next. Refused if hints are off."""

    key: str


@dataclass(frozen=True, slots=True)
class Renew:
    """Extend the presence of the keys that the context says are connected."""


@dataclass(frozen=True, slots=True)
class Disconnect:
    """Note that the sockets of these keys have closed."""

    keys: frozenset[str]


@dataclass(frozen=True, slots=True)
class RestartClock:
    """Give the current wait its whole time again, because the players could not reach the table."""


@dataclass(frozen=True, slots=True)
class BotDecision:
    """The call that a bot chose when the table was at `step`."""

    step: int
    move: Move | None  # None if they all stay silent


@dataclass(frozen=True, slots=True)
class Tick:
    """Do whatever is due. It carries the bots' decision if one was due."""

    decision: BotDecision | None = None


_FromPeople: TypeAlias = Join | AskForSeat | Send | Visit | TakeHint
_FromProgram: TypeAlias = GrantSeat | Manage | JoinBot | Sit | Resume | CarryOn
_FromAdapter: TypeAlias = Renew | Disconnect | RestartClock | Tick
Action: TypeAlias = _FromPeople | _FromProgram | _FromAdapter
