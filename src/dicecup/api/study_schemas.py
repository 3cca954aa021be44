"""The bodies and results of the study handlers. docs/study.md says what they mean."""

from typing import Literal, NotRequired, TypedDict

from dicecup.api.schemas import NamedRules, PlayedGame, Spot
from dicecup.coach import Grade
from dicecup.study.progress import Sums
from dicecup.study.puzzles import Puzzle
from dicecup.table.storage.round_json import PlayedRound
from dicecup.table.views.schemas import RulesView


class PlayerResult(TypedDict):
    name: str
    bot: str | None
    points: int
    rank: int
    played: int  # rounds


class RecordedGame(TypedDict):
    rules: str
    date: str | None
    players: list[PlayerResult]  # by seat
    lives: bool  # the points are lives
    rounds: int
    finished: bool
    played: PlayedGame | None  # None before the first reveal


class RoundsToStudy(NamedRules):
    seat: int
    rounds: list[PlayedRound]
    past: NotRequired[list[PlayedRound]]
    sums: NotRequired[Sums]  # of the game's earlier rounds


class Studied(TypedDict):
    sums: Sums
    mistakes: list[Puzzle]


class ReportQuery(TypedDict):
    rules: str
    games: list[Sums]  # oldest first


class SetQuery(TypedDict):
    """The daily five of `day`, or else a theme's set."""

    rules: NotRequired[str]
    day: NotRequired[str]
    theme: NotRequired[Literal["challenge", "wilds", "zhai", "stake"]]
    number: NotRequired[int]


class PuzzleQuery(TypedDict):
    puzzle: Puzzle
    call: NotRequired[str]
    streak: NotRequired[int]  # the right answers in a row before this one


class Marked(TypedDict):
    right: bool
    grade: Grade
    streak: int
    days: int | None  # until it should come back; None once it is learnt


class Posed(TypedDict):
    rules: RulesView
    spot: Spot
    marked: Marked | None  # if a call was sent
