"""The JSON of the coach's routes. docs/coach.md says what the numbers mean."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from dicecup.coach.advice import Source
from dicecup.coach.grading import Verdict
from dicecup.game.score import MAX_SEATS
from dicecup.table.shapes import MoveView, RevealView, RulesView, Text

# These bounds are for the shapes that a client sends back.
Count: TypeAlias = Annotated[int, Field(ge=0, le=10**6)]
Rounds: TypeAlias = Annotated[float, Field(ge=-(10**6), le=10**6, allow_inf_nan=False)]


class AdviceView(TypedDict):
    call: str
    win_chance: float
    expected_penalty: float
    source: Source


class CupGuessView(TypedDict):
    seat: int
    dice: int
    faces: list[float]


class HintView(TypedDict):
    step: int  # the table's, when the hint was asked for
    calls: list[AdviceView]
    silence: float | None
    bid: str | None
    true_before: float | None
    true_after: float | None
    cups: list[CupGuessView]
    reason: Text
    source: Source


class PlayedRound(TypedDict):
    hands: Annotated[list[list[int]], Field(max_length=MAX_SEATS)]
    opener: int
    palifico: bool
    moves: list[MoveView]
    shouted: Literal["wild", "plain"] | None  # how ones counted, in a round bid out loud


class PlayedGame(TypedDict):
    rules: RulesView
    names: list[str]
    bots: list[str | None]
    pages: list[list[PlayedRound]]  # each is as much as one request may have graded


class MomentView(TypedDict):
    round: Count
    move: Count
    given_away: Rounds


class SeatTotals(TypedDict):
    seat: Count
    played: Count
    lost: Count
    calls: Count
    flagged: Count
    luck: Rounds
    skill: Rounds
    costliest: Annotated[list[MomentView], Field(max_length=3)]


class Totals(TypedDict):
    rounds: Count
    seats: Annotated[list[SeatTotals], Field(max_length=MAX_SEATS)]


class GradeView(TypedDict):
    seat: int
    call: str
    win_chance: float
    best: str | None
    best_chance: float
    given_away: float
    verdict: Verdict
    flagged: bool
    comment: Text
    reason: Text
    source: Source


class Truth(TypedDict):
    """A bid, held against the open cups."""

    bid: str
    count: int
    counts: list[list[bool]]  # per seat and die


class GradedRound(TypedDict):
    grades: list[GradeView]  # per move; none if the round was bid out loud, or is too long
    truths: list[Truth]  # per grade: the bid that stood after that move
    luck: list[float]
    chart: list[list[float]]
    reveal: RevealView


class GradedPage(TypedDict):
    rounds: list[GradedRound]
    summary: Totals  # of every round so far; send it with the next page


class Spot(TypedDict):
    """What a seat knows, and what it may call."""

    seat: int
    turn: int | None  # another seat's, where this one cut in
    hand: list[int]
    dice: list[int]  # per seat
    bids: list[MoveView]
    wild: bool
    ones_end_wilds: bool
    legal: list[str]


class Attempt(TypedDict):
    spot: Spot
    grade: GradeView | None  # of the call that was tried, if one was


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
