"""The ways to keep score. Each says what it allows, and what a lost round costs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal, TypeAlias

from dicecup.game.outcome import Outcome
from dicecup.words import Message, Param, listing

Scoring: TypeAlias = Literal["match", "tally", "dice", "lives"]
Points: TypeAlias = tuple[int, ...]  # one number a seat
Names: TypeAlias = Sequence[Param]
Place: TypeAlias = tuple[int, Fraction | int]  # a key that sorts the best seat first


@dataclass(frozen=True, slots=True)
class Scorer(ABC):
    """A way to keep score. Get one from `rules.scorer`; its fields are the settings it needs."""

    name: ClassVar[Scoring]
    drop_in: ClassVar[bool] = False  # people join late and sit out, and the table stops at will
    may_resign: ClassVar[bool] = True  # leaving gives the game up
    knocks_out: ClassVar[bool] = False  # the points run down, and a seat with none is out
    loses_dice: ClassVar[bool] = False  # the points are the dice that a seat has left

    @property
    def start(self) -> int:
        """The points that each seat begins with."""
        return 0

    def cups(self, points: Points, full: int) -> tuple[int, ...]:
        """Return how many dice each seat's points give it, where a `full` cup has that many."""
        return (full,) * len(points)

    @abstractmethod
    def points_after(self, points: Points, outcome: Outcome) -> Points: ...

    @abstractmethod
    def place(self, points: int, played: int, *, resigned: bool) -> Place: ...

    @abstractmethod
    def cost_in_words(self, outcome: Outcome, seat: int, names: Names, penalty: Message) -> Message:
        """Say what a round cost `seat`, who lost it."""

    @abstractmethod
    def result_in_words(self, points: Points, winners: Names, resigned: Names) -> Message: ...

    def exact_in_words(self, outcome: Outcome, names: Names) -> list[Message]:
        """Say what a right exact call won."""
        return []

    def is_over(self, points: Points, rounds: int, tiebreak: bool | None) -> bool:
        """Return whether the score ends the game. Any game also ends when one player is left."""
        return False

    def asks_tiebreak(self, points: Points) -> bool:
        return False

    def in_tiebreak(self, points: Points, tiebreak: bool | None) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class Match(Scorer):
    """Two players; the winner of a round scores one."""

    name: ClassVar[Scoring] = "match"
    target: int
    tiebreak: str

    def points_after(self, points: Points, outcome: Outcome) -> Points:
        return tuple(won + (seat != outcome.loser) for seat, won in enumerate(points))

    def place(self, points: int, played: int, *, resigned: bool) -> Place:
        return resigned, -points

    def is_over(self, points: Points, rounds: int, tiebreak: bool | None) -> bool:
        low, high = sorted(points)
        if low < self.target - 1:
            return high >= self.target
        return self.tiebreak == "never" or tiebreak is False or high - low >= 2

    def asks_tiebreak(self, points: Points) -> bool:
        return self.tiebreak == "ask" and set(points) == {self.target - 1}

    def in_tiebreak(self, points: Points, tiebreak: bool | None) -> bool:
        return min(points) >= self.target - 1 and (self.tiebreak == "always" or tiebreak is True)

    def cost_in_words(self, outcome: Outcome, seat: int, names: Names, penalty: Message) -> Message:
        return Message("reveal.wins_round", name=names[1 - seat], loser=names[seat])

    def result_in_words(self, points: Points, winners: Names, resigned: Names) -> Message:
        if resigned:
            return Message("result.resigned", name=listing(*winners), loser=resigned[0])
        low, high = sorted(points)
        code = "result.draw" if low == high else "result.match"
        return Message(code, name=listing(*winners), high=high, low=low)


@dataclass(frozen=True, slots=True)
class Tally(Scorer):
    """A running count of penalties, until the table stops or reaches a limit."""

    name: ClassVar[Scoring] = "tally"
    drop_in: ClassVar[bool] = True
    may_resign: ClassVar[bool] = False
    round_limit: int | None
    penalty_limit: int | None

    def points_after(self, points: Points, outcome: Outcome) -> Points:
        return tuple(had + new for had, new in zip(points, outcome.penalties, strict=True))

    def place(self, points: int, played: int, *, resigned: bool) -> Place:
        return played == 0, Fraction(points, played or 1)

    def is_over(self, points: Points, rounds: int, tiebreak: bool | None) -> bool:
        if self.round_limit is not None and rounds >= self.round_limit:
            return True
        return self.penalty_limit is not None and max(points) >= self.penalty_limit

    def cost_in_words(self, outcome: Outcome, seat: int, names: Names, penalty: Message) -> Message:
        return Message("reveal.takes", name=names[seat], penalty=penalty)

    def result_in_words(self, points: Points, winners: Names, resigned: Names) -> Message:
        if not any(points):  # every round costs somebody a penalty
            return Message("result.unplayed")
        return Message("result.tally", names=listing(*winners), count=len(winners))


@dataclass(frozen=True, slots=True)
class Knockout(Scorer):
    """The loser of a round gives up a point, and the last player with any wins."""

    knocks_out: ClassVar[bool] = True

    def points_after(self, points: Points, outcome: Outcome) -> Points:
        left = [had - lost for had, lost in zip(points, outcome.penalties, strict=True)]
        if outcome.loser is None and not outcome.others_lose:
            left[outcome.caller] = min(left[outcome.caller] + 1, self.start)
        return tuple(left)

    def place(self, points: int, played: int, *, resigned: bool) -> Place:
        return -points, -played  # of those who are out, whoever lasted longer is ahead


@dataclass(frozen=True, slots=True)
class Elimination(Knockout):
    """A knockout in which the points are dice."""

    name: ClassVar[Scoring] = "dice"
    loses_dice: ClassVar[bool] = True
    dice: int  # a full cup

    @property
    def start(self) -> int:
        return self.dice

    def cups(self, points: Points, full: int) -> tuple[int, ...]:
        return points

    def cost_in_words(self, outcome: Outcome, seat: int, names: Names, penalty: Message) -> Message:
        code = "reveal.is_out" if outcome.dice[seat] == 1 else "reveal.loses_die"
        return Message(code, name=names[seat])

    def exact_in_words(self, outcome: Outcome, names: Names) -> list[Message]:
        caller = names[outcome.caller]
        if not outcome.others_lose:
            full = outcome.dice[outcome.caller] == self.dice
            return [Message("reveal.keeps" if full else "reveal.regains", name=caller)]
        out = (
            seat for seat, lost in enumerate(outcome.penalties) if lost == outcome.dice[seat] == 1
        )
        outs = [Message("reveal.is_out", name=names[seat]) for seat in out]
        return [Message("reveal.others_lose_dice", name=caller), *outs]

    def result_in_words(self, points: Points, winners: Names, resigned: Names) -> Message:
        return Message("result.last_with_dice", name=listing(*winners))


@dataclass(frozen=True, slots=True)
class Lives(Knockout):
    """A knockout in which the points are lives, and the cups stay full."""

    name: ClassVar[Scoring] = "lives"
    lives: int

    @property
    def start(self) -> int:
        return self.lives

    def cups(self, points: Points, full: int) -> tuple[int, ...]:
        return tuple(full if lives else 0 for lives in points)

    def cost_in_words(self, outcome: Outcome, seat: int, names: Names, penalty: Message) -> Message:
        return Message("reveal.loses_life", name=names[seat])

    def exact_in_words(self, outcome: Outcome, names: Names) -> list[Message]:
        code = "reveal.others_lose_lives" if outcome.others_lose else "reveal.regains_life"
        return [Message(code, name=names[outcome.caller])]

    def result_in_words(self, points: Points, winners: Names, resigned: Names) -> Message:
        return Message("result.last_in", name=listing(*winners))
