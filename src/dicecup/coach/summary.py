"""A game's review: its rounds, and for each seat, luck apart from skill."""

from dataclasses import dataclass

from dicecup.coach.round_review import RoundReview, review_round
from dicecup.game.game import Game

_COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Moment:
    round: int  # from 0
    move: int  # from 0
    given_away: float


@dataclass(frozen=True, slots=True)
class SeatSummary:
    """`luck` and `skill` are sums of winning chances, so both are measured in rounds."""

    seat: int
    played: int = 0
    lost: int = 0
    calls: int = 0
    flagged: int = 0
    luck: float = 0.0  # what the cups added
    skill: float = 0.0  # less what the calls gave away: 0 is perfect
    costliest: tuple[Moment, ...] = ()  # of the flagged calls, worst first


@dataclass(frozen=True, slots=True)
class Summary:
    """Start from `Summary()` and add each round in order. It does not grow with the rounds."""

    rounds: int = 0
    seats: tuple[SeatSummary, ...] = ()

    def add(self, reviewed: RoundReview) -> "Summary":
        newcomers = map(SeatSummary, range(len(self.seats), len(reviewed.hands)))
        seats = (self._counted(before, reviewed) for before in (*self.seats, *newcomers))
        return Summary(self.rounds + 1, tuple(seats))

    def _counted(self, before: SeatSummary, reviewed: RoundReview) -> SeatSummary:
        seat = before.seat
        if seat >= len(reviewed.hands) or not reviewed.hands[seat]:
            return before
        own = {move: grade for move, grade in enumerate(reviewed.grades) if grade.seat == seat}
        faults = [Moment(self.rounds, move, g.given_away) for move, g in own.items() if g.flagged]
        costliest = sorted([*before.costliest, *faults], key=lambda moment: -moment.given_away)
        return SeatSummary(
            seat,
            played=before.played + 1,
            lost=before.lost + (reviewed.loser == seat),
            calls=before.calls + len(own),
            flagged=before.flagged + len(faults),
            luck=round(before.luck + reviewed.luck[seat], 4),
            skill=round(before.skill - sum(grade.given_away for grade in own.values()), 4),
            costliest=tuple(costliest[:_COSTLIEST]),
        )


@dataclass(frozen=True, slots=True)
class Review:
    rounds: tuple[RoundReview, ...]
    summary: Summary


def review(game: Game) -> Review:
    rounds = tuple(map(review_round, game.rounds))
    summary = Summary(seats=tuple(map(SeatSummary, range(len(game.players)))))
    for reviewed in rounds:
        summary = summary.add(reviewed)
    return Review(rounds, summary)
