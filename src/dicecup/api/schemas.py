"""The bodies and results of the coach's handlers. docs/coach.md says what the numbers mean."""

from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from dicecup.coach import Account, Grade, Hint, Summary
from dicecup.coach.explorer import Exploration
from dicecup.serialization import Text
from dicecup.study.lessons import Topic
from dicecup.study.puzzles import Puzzle
from dicecup.table.model.commands import Settings
from dicecup.table.storage.round_json import PlayedRound
from dicecup.table.views.schemas import MoveView, RevealView, RulesView


@dataclass(frozen=True, kw_only=True)
class TableHint(Hint):
    step: int  # the table's when the hint was asked for, so that the page can tell a stale one


class PlayedGame(TypedDict):
    rules: RulesView
    names: list[str]
    bots: list[str | None]
    pages: list[list[PlayedRound]]  # each is as much as one request can grade


class BidCount(TypedDict):
    """A bid, and the dice that counted for it once the cups were open."""

    bid: str
    count: int
    counts: list[list[bool]]  # per seat and die


class GradedRound(TypedDict):
    grades: tuple[Grade, ...]  # per move; none if the round was bid out loud, or is too long
    truths: list[BidCount]  # per grade: the bid that stood after that move
    luck: tuple[float, ...]
    chart: tuple[tuple[float, ...], ...]
    reveal: RevealView


class SeatResult(TypedDict):
    """A seat's result so far, as it is shown."""

    story: Text
    account: Account  # in tenths, which add up


class GradedPage(TypedDict):
    rounds: list[GradedRound]
    summary: Summary  # of every round so far; send it with the next page
    results: list[SeatResult]  # per seat of the summary


class Spot(TypedDict):
    """What a seat knows, and what it may call."""

    seat: int
    turn: int | None  # another seat's, where this one cut in
    hand: list[int]
    dice: list[int]  # per seat
    bids: list[MoveView]
    wild: bool
    ones_end_wilds: bool
    palifico: bool
    legal: list[str]
    direction: int  # 1 is clockwise
    stake: int  # as it stands
    stakes: dict[str, int]  # for each legal call but a plain bid, the stake once it is made


class Attempt(TypedDict):
    spot: Spot
    grade: Grade | None  # of the call that was tried, if one was


class LessonStep(TypedDict):
    text: Text
    spot: Spot
    bid: str | None  # the bid that the step is about
    counts: list[bool] | None  # which of the learner's dice count for it
    task: str | None  # the call for the learner to make


class Lesson(TypedDict):
    rules: RulesView
    steps: list[LessonStep]
    reveal: RevealView
    moral: Text


class NamedRules(TypedDict):
    rules: str
    settings: NotRequired[Settings | None]


class Upload(TypedDict):
    record: str


class PageToGrade(NamedRules):
    names: list[str]
    rounds: list[PlayedRound]
    past: NotRequired[list[PlayedRound]]  # the rounds before the page, oldest first
    summary: NotRequired[Summary | None]  # as the page before this one left it


class Retry(NamedRules):
    round: PlayedRound
    move: int
    past: NotRequired[list[PlayedRound]]
    call: NotRequired[str | None]


class PositionQuery(NamedRules):
    hand: list[int]  # seat 0's
    others: list[int]  # the sizes of the other cups, clockwise
    # In order. Any may name its seat by letter, as "B: 6x4". Unless the first does, the opener
    # is `opener`, or else whoever makes it seat 0's turn.
    calls: NotRequired[list[str]]
    opener: NotRequired[int | None]  # if it is given, the calls may finish the round
    palifico: NotRequired[bool]
    call: NotRequired[str | None]  # one to grade


class OwnCall(TypedDict):
    move: int  # from 0
    grade: Grade
    puzzle: Puzzle | None  # of the position before it, if it was a mistake that can be drilled


class PositionAnswer(TypedDict):
    spot: Spot
    next: Spot  # of whoever is on turn, with no cup
    hint: TableHint | None  # None once the round is over
    grade: Grade | None
    own_calls: list[OwnCall]


class ExploreQuery(NamedRules):
    dice: NotRequired[list[int]]  # the cups' sizes, the opener's first; by default two full ones
    calls: NotRequired[list[str]]
    palifico: NotRequired[bool]
    hand: NotRequired[list[int]]
    seat: NotRequired[int]  # that holds `hand`, from the opener; by default the one on turn


class Explored(TypedDict):
    rules: RulesView
    spot: Spot  # of whoever is on turn, with no cup
    exploration: Exploration


class LessonQuery(TypedDict):
    rules: Literal["raven", "dahua"]
    topic: NotRequired[Topic]
    names: tuple[str, str, str]  # the learner, and the two who may play along
