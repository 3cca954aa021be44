"""A player's progress report. Each game is reduced to sums, so that it is priced only once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import TypeAlias, TypedDict

from dicecup.coach import habits
from dicecup.coach.advice import swing
from dicecup.game.calls import Bid
from dicecup.game.rules import Rules
from dicecup.serialization import Text, text
from dicecup.study import rating
from dicecup.study.decisions import Decision, StudiedRound
from dicecup.study.lessons import Topic

Sums: TypeAlias = dict[str, float]  # they add up, name by name, over rounds and over games

# A name in all sums that this coach makes. Change it with the costs, here and in the page's
# study/store.ts, so that stored games are priced again.
EDITION = "edition.2"

GAMES_READ = 100  # the latest ones; no report looks further back
CALLS_RATED = 2 * rating.FEWEST_CALLS  # a report rests on the latest games that make this many
_TREND_GAMES = 30
_SELDOM = 0.1


class Report(TypedDict):
    rating: rating.Rating | None  # None until it can be trusted
    meaning: Text | None  # the rating in results
    calls: int  # that the report rests on
    calls_to_go: int  # until there is a rating
    level: str | None  # the bot that is rated nearest
    levels: dict[str, int]
    trend: list[rating.Rating]  # as it stood after each of the latest games, oldest first
    habits: list[habits.Habit]
    costliest: habits.Habit | None


def sums_of(rounds: Iterable[StudiedRound]) -> Sums:
    return add_sums(sums for studied in rounds for sums in _round_sums(studied))


def add_sums(several: Iterable[Sums]) -> Sums:
    total: Sums = defaultdict(float)
    for sums in several:
        for name, figure in sums.items():
            total[name] += figure
    return {name: round(figure, 5) for name, figure in total.items()}


def report(preset: str, games: Sequence[Sums]) -> Report:
    """Return the report on the sums of one preset's games, given oldest first."""
    games = [sums for sums in games[-GAMES_READ:] if EDITION in sums and sums.get("calls")]
    ends = range(1, len(games) + 1)[-_TREND_GAMES:]
    trend = (rating.rating(recent_sums(games[:end])) for end in ends)
    recent = recent_sums(games)
    now, found, calls = rating.rating(recent), habits.habits(recent), recent.get("calls", 0)
    levels = rating.levels(preset, recent)
    return {
        "rating": now,
        "meaning": text(rating.meaning(Rules.preset(preset), now)) if now else None,
        "calls": round(calls),
        "calls_to_go": max(ceil(rating.FEWEST_CALLS - calls), 0),
        "level": min(levels, key=lambda bot: abs(levels[bot] - now["rating"])) if now else None,
        "levels": levels,
        "trend": [then for then in trend if then],
        "habits": found,
        "costliest": habits.costliest(found),
    }


def recent_sums(games: Sequence[Sums]) -> Sums:
    """Return the total of the latest games, as many as a report rests on."""
    start, calls = len(games), 0.0
    while start and calls < CALLS_RATED:
        start -= 1
        calls += games[start].get("calls", 0)
    return add_sums(games[start:])


def _round_sums(studied: StudiedRound) -> Iterator[Sums]:
    yield {EDITION: 1, **rating.round_sums(studied)}
    for each in studied.decisions:
        # A record does not show the times that a seat did not cut in.
        if not each.hinted and each.view.turn == each.view.seat:
            cost = each.cost / swing(each.view.bidding)
            yield habits.call_sums(each.view, each.call, each.mix, cost)
            if each.flagged:
                yield {f"lesson.{_lesson_for(each)}": cost}


def _lesson_for(mistake: Decision) -> Topic:
    """Return the lesson on the part of a mistake that strong play would have done otherwise."""
    call, mix, bidding = mistake.call, mistake.mix, mistake.view.bidding
    bids = [each for each, share in mix.items() if isinstance(each, Bid) and share >= _SELDOM]
    if not isinstance(call, Bid) or all(call.count > bid.count + 1 for bid in bids):
        return "reading"  # which teaches how high a bid can be believed
    return "bluffing" if bidding.wild_after(call) in map(bidding.wild_after, bids) else "wilds"
