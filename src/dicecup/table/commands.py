"""What a seated person can ask of the table.

`id` makes a retry harmless. `step` is the view's step that the sender saw, so that nobody answers
a position that has moved on. `player` is a seat's `id`, which outlasts changes to the seat order.
"""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Id: TypeAlias = str | int
Emote: TypeAlias = Literal["laugh", "shock", "think", "cheers", "clap", "fire"]
Settings: TypeAlias = dict[str, bool | int | str | None]


@dataclass(frozen=True, kw_only=True)
class Call:
    id: Id
    type: Literal["call"]
    call: str
    step: int


@dataclass(frozen=True, kw_only=True)
class Ready:
    """Done looking at the reveal."""

    id: Id
    type: Literal["ready"]
    step: int | None = None


@dataclass(frozen=True, kw_only=True)
class Vote:
    """`tiebreak`: play on at the draw? `confirm`: was the shouted challenge entered rightly?"""

    id: Id
    type: Literal["tiebreak", "confirm"]
    agree: bool
    step: int


@dataclass(frozen=True, kw_only=True)
class Shout:
    """`shout` enters the end of a round bid out loud; `correct` mends the last one entered."""

    id: Id
    type: Literal["shout", "correct"]
    bid: str
    bidder: int  # seats, as in the view's `bids`
    caller: int
    call: str = "challenge"
    wild: bool = True
    doubled: bool = False
    step: int


@dataclass(frozen=True, kw_only=True)
class ForMyself:
    id: Id
    type: Literal["sit_out", "sit_in", "resign", "leave"]


@dataclass(frozen=True, kw_only=True)
class React:
    id: Id
    type: Literal["react"]
    emote: Emote


@dataclass(frozen=True, kw_only=True)
class RunGame:
    """Host only. `end` stops a tally; `move_on` ends a wait; `lobby` follows a finished game."""

    id: Id
    type: Literal["start", "end", "move_on", "rematch", "lobby"]
    step: int | None = None


@dataclass(frozen=True, kw_only=True)
class AddBot:
    """Host only."""

    id: Id
    type: Literal["add_bot"]
    bot: str


@dataclass(frozen=True, kw_only=True)
class ForPlayer:
    """Host only. All but `remove` are for a player who is away."""

    id: Id
    type: Literal["remove", "stand_in", "offer_seat", "bench"]
    player: int


@dataclass(frozen=True, kw_only=True)
class Order:
    """Host only, in the lobby: every player's id, clockwise."""

    id: Id
    type: Literal["order"]
    players: list[int]


@dataclass(frozen=True, kw_only=True)
class SetRules:
    """Host only, in the lobby."""

    id: Id
    type: Literal["rules"]
    rules: str
    settings: Settings = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class SetOptions:
    """Host only. What is left out stays as it is."""

    id: Id
    type: Literal["options"]
    locked: bool | None = None
    hints: bool | None = None
    aloud: bool | None = None
    clock: int | None = None  # seconds for a turn; 0 is off
    unit: str | None = None  # "sips", "points", "push-ups" or the host's own word; "" is neutral


HostCommand: TypeAlias = RunGame | AddBot | ForPlayer | Order | SetRules | SetOptions
Command: TypeAlias = Call | Ready | Vote | Shout | ForMyself | React | HostCommand
