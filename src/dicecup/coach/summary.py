"""A game's review: its rounds, and for each seat, where its result came from."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicecup.coach.account import Account, story
from dicecup.coach.round_review import RoundReview, review_round
from dicecup.game.game import Game
from dicecup.game.round import BY_THEMSELVES, MEMORY
from dicecup.game.rules import Rules
from dicecup.words import Message, Param

_COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Moment:
    round: int  # from 0
    move: int  # from 0
    given_away: float
    margin_given_away: float


@dataclass(frozen=True, slots=True)
class SeatSummary:
    """`luck` and `skill` are sums of winning chances, so both are measured in rounds.

    Calls that a stand-in or the clock made for the seat count only in `account`.
    """

    seat: int
    played: int = 0
    lost: int = 0
    calls: int = 0
    flagged: int = 0
    luck: float = 0.0  # what the cups added
    skill: float = 0.0  # minus what the calls gave away, so 0 is perfect
    costliest: tuple[Moment, ...] = ()  # of the flagged calls, worst first
    hinted: int = 0  # of the calls
    margin_given_away: float = 0.0
    account: Account = Account()  # noqa: RUF009 (it is frozen)


@dataclass(frozen=True, slots=True)
class Summary:
    """Start from `Summary()` and add each round in order. It does not grow with the rounds."""

    rounds: int = 0
    seats: tuple[SeatSummary, ...] = ()

    def add(self, reviewed: RoundReview) -> "Summary":
        newcomers = map(SeatSummary, range(len(self.seats), len(reviewed.hands)))
        seats = (self._add_seat(before, reviewed) for before in (*self.seats, *newcomers))
        return Summary(self.rounds + 1, tuple(seats))

    def story(self, seat: int, rules: Rules, names: Sequence[Param]) -> Message:
        """Say in a sentence how a seat finished, and why."""
        played = [each for each in self.seats if each.played]
        others = [names[each.seat] for each in played if each.seat != seat]
        rival = others[0] if len(others) == 1 else None
        graded = any(each.calls for each in played)
        return story(self.seats[seat].account, rules, names[seat], rival, graded=graded)

    def _add_seat(self, before: SeatSummary, reviewed: RoundReview) -> SeatSummary:
        seat = before.seat
        if seat >= len(reviewed.hands) or not reviewed.hands[seat]:
            return before
        own = {
            move: grade
            for move, grade in enumerate(reviewed.grades)
            if grade.seat == seat and grade.by in BY_THEMSELVES
        }
        faults = [
            Moment(self.rounds, move, grade.given_away, grade.margin_given_away)
            for move, grade in own.items()
            if grade.flagged
        ]
        costliest = sorted([*before.costliest, *faults], key=lambda each: -each.margin_given_away)
        cost = sum(grade.margin_given_away for grade in own.values())
        return SeatSummary(
            seat,
            played=before.played + 1,
            lost=before.lost + any(reviewed.penalties[seat : seat + 1]),
            calls=before.calls + len(own),
            flagged=before.flagged + len(faults),
            luck=round(before.luck + reviewed.luck[seat], 4),
            skill=round(before.skill - sum(grade.given_away for grade in own.values()), 4),
            costliest=tuple(costliest[:_COSTLIEST]),
            hinted=before.hinted + sum(grade.by == "hint" for grade in own.values()),
            margin_given_away=round(before.margin_given_away + cost, 4),
            account=before.account + reviewed.accounts[seat],
        )


@dataclass(frozen=True, slots=True)
class Review:
    rounds: tuple[RoundReview, ...]
    summary: Summary


def review(game: Game) -> Review:
    """Review every round of a game, and sum them up for each seat."""
    rounds = tuple(
        review_round(round_, game.rounds[max(number - MEMORY, 0) : number])
        for number, round_ in enumerate(game.rounds)
    )
    summary = Summary(seats=tuple(map(SeatSummary, range(len(game.players)))))
    for reviewed in rounds:
        summary = summary.add(reviewed)
    return Review(rounds, summary)
