"""A player's progress report. Each game is reduced to sums, so that it is priced only once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypedDict

from dicecup.study import habits, rating
from dicecup.study.decisions import Decision

Sums: TypeAlias = dict[str, float]  # they add up, name by name, over calls and over games

GAMES_READ = 100  # the latest ones; no report looks further back
CALLS_RATED = 400  # a report rests on as many of the latest games as make this many calls
_TREND_GAMES = 30


class Report(TypedDict):
    rating: rating.Rating | None
    level: str | None  # the bot that is rated nearest
    levels: dict[str, int]
    trend: list[rating.Rating]  # as it stood after each of the latest games, oldest first
    habits: list[habits.Habit]
    costliest: habits.Habit | None


def sums_of(decisions: Iterable[Decision]) -> Sums:
    return add_sums(rating.call_sums(one) | habits.call_sums(one) for one in decisions)


def add_sums(several: Iterable[Sums]) -> Sums:
    total: Sums = defaultdict(float)
    for sums in several:
        for name, figure in sums.items():
            total[name] += figure
    return {name: round(figure, 5) for name, figure in total.items()}


def report(preset: str, games: Sequence[Sums]) -> Report:
    """Return the report on the sums of one preset's games, given oldest first."""
    games = [sums for sums in games[-GAMES_READ:] if sums.get("calls")]
    ends = range(1, len(games) + 1)[-_TREND_GAMES:]
    trend = (rating.rating(_recent_sums(games[:end])) for end in ends)
    recent = _recent_sums(games)
    now, found = rating.rating(recent), habits.habits(recent)
    return {
        "rating": now,
        "level": rating.nearest_level(preset, now["rating"]) if now else None,
        "levels": rating.levels(preset),
        "trend": [then for then in trend if then],
        "habits": found,
        "costliest": habits.costliest(found),
    }


def _recent_sums(games: Sequence[Sums]) -> Sums:
    start, calls = len(games), 0.0
    while start and calls < CALLS_RATED:
        start -= 1
        calls += games[start]["calls"]
    return add_sums(games[start:])
