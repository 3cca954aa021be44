"""Everything that a table remembers. Its size does not grow with the rounds played.

Fields that no viewer sees are left out of comparisons, so two tables differ only if someone
could tell them apart.
"""

from dataclasses import dataclass, field
from dataclasses import replace as replace
from datetime import date
from operator import attrgetter
from typing import Any

from dicecup.bots.characters import Emote
from dicecup.game.game import Game, Player
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.score import Score
from dicecup.table.events import Event
from dicecup.table.highlights import Highlights
from dicecup.table.phases import Deal, InRound, Lobby, Phase, Scoresheet
from dicecup.words import Message, Param, Refusal

_NEWS_KEPT = 6
_is_present = attrgetter("present")


@dataclass(frozen=True, slots=True)
class Seat:
    id: int
    name: str
    bot: str | None = None
    character: str | None = None  # a bot's face, temperament and name in each language
    program: bool = False  # held by someone's own bot, over the network
    key: str | None = None  # the hash of the token that holds this seat
    present: bool = False
    idle: bool = False  # let a nudge run out, and has done nothing since
    stand_in: bool = False
    offered: bool = False
    blind: bool = False  # taken over in mid-round, so this cup is not the new holder's to see
    sitting_out: bool = False
    resigning: bool = False  # takes effect when the round ends
    left: bool = False
    asked_until: float = field(default=0.0, compare=False)  # present until then, for a request
    socket_until: float = field(default=0.0, compare=False)  # and for an open connection
    recent: tuple[str, ...] = field(default=(), compare=False)  # digests of its last command ids

    @property
    def automatic(self) -> bool:
        """Whether a bot makes this seat's calls."""
        return bool(self.bot) or self.stand_in or self.blind or self.resigning or self.left

    @property
    def attentive(self) -> bool:
        """Whether there is a person here who is worth waiting for."""
        return self.present and not self.idle

    @property
    def label(self) -> Param:
        """Its name, to put in a sentence."""
        return Message(f"character.{self.character}") if self.character else self.name


@dataclass(frozen=True, slots=True)
class Options:
    locked: bool = False
    hints: bool = False
    aloud: bool = False
    clock: int = 0
    unit: str = ""


@dataclass(frozen=True, slots=True)
class Reaction:
    id: int
    player: int
    emote: Emote
    at: float = field(compare=False)


@dataclass(frozen=True, slots=True)
class SeatRequest:
    id: int
    player: int
    key: str


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended."""

    game: int
    seats: tuple[Seat, ...]
    score: Score
    highlights: Highlights


@dataclass(frozen=True, slots=True)
class Table:
    code: str
    secret: str  # turns a joiner's id into a token
    rules: Rules
    seats: tuple[Seat, ...] = ()
    owner: int = 0  # the id of the host's seat
    options: Options = field(default_factory=Options)
    watched: bool = False  # someone without a seat is looking on, so it never pauses
    version: int = 0
    step: int = 0
    game: int = 1
    phase: Phase = field(default_factory=Lobby)
    answered: frozenset[int] = frozenset()  # seats that are ready, have voted or have confirmed
    nudger: int | None = None  # the id of a seat that is kept waiting, and has started a clock
    due: float | None = None  # the end of the turn clock or of the current wait
    previous: Result | None = None  # of the game before this one
    requests: tuple[SeatRequest, ...] = ()
    news: tuple[tuple[int, Message], ...] = ()
    reactions: tuple[Reaction, ...] = ()
    next_id: int = field(default=0, compare=False)  # for seats, deals, news and the rest alike
    bots_due: float | None = field(default=None, compare=False)
    changed_at: float = field(default=0.0, compare=False)
    active_at: float = field(default=0.0, compare=False)  # when a person was last known to be here
    departed: tuple[str, ...] = field(default=(), compare=False)  # keys that have just left
    events: tuple[Event, ...] = field(default=(), compare=False)  # until `apply` hands them out

    @property
    def labels(self) -> tuple[Param, ...]:
        return tuple(seat.label for seat in self.seats)

    @property
    def sheet(self) -> Scoresheet | None:
        return None if isinstance(self.phase, Lobby) else self.phase.sheet

    @property
    def deal(self) -> Deal | None:
        """The round being bid."""
        return self.phase.deal if isinstance(self.phase, InRound) else None

    @property
    def latest_game(self) -> int:
        """The number of the latest game that has begun."""
        return self.game - isinstance(self.phase, Lobby)

    @property
    def nudged(self) -> bool:
        return self.nudger is not None

    @property
    def paused(self) -> bool:
        return not (self.watched or any(map(_is_present, self.seats)))

    @property
    def host(self) -> int | None:
        """The seat that acts as host: the owner's, or while the owner is away the first present."""
        people = [
            (seat.program, not seat.present, seat.idle, seat.id != self.owner, index)
            for index, seat in enumerate(self.seats)
            if seat.key
        ]
        return min(people)[-1] if people else None

    def seat_with_key(self, key: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.key == key:
                return index
        return None

    def seat_of(self, key: str) -> int:
        if (seat := self.seat_with_key(key)) is None:
            raise Refusal("bad_token")
        return seat

    def with_seat(self, index: int, **changes: Any) -> "Table":
        seats = list(self.seats)
        seats[index] = replace(seats[index], **changes)
        return replace(self, seats=tuple(seats))

    def moved(self, phase: Phase, *events: Event, **changes: Any) -> "Table":
        """The game has moved: whatever people were answering no longer stands."""
        return replace(
            self,
            phase=phase,
            step=self.step + 1,
            answered=frozenset(),
            nudger=None,
            events=self.events + events,
            **changes,
        )

    def telling(self, what: str, **params: Param) -> "Table":
        """With one more line of news for everyone."""
        news = (*self.news, (self.next_id, Message(f"news.{what}", **params)))
        return replace(self, news=news[-_NEWS_KEPT:], next_id=self.next_id + 1)

    def as_game(self, rounds: tuple[Round, ...]) -> Game:
        """The game so far, given its finished rounds."""
        if (sheet := self.sheet) is None:
            raise Refusal("no_record")
        seats = self.seats[: len(sheet.score.points)]
        players = tuple(Player(seat.name, seat.bot) for seat in seats)
        day = date.fromisoformat(sheet.date) if sheet.date else None
        return Game(players, sheet.score, rounds, sheet.resignations, day)
