"""What to practise: the sets by theme, the daily five, and when a mistake comes back."""

import json
from collections.abc import Callable, Container
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from itertools import count
from random import Random

from dicecup.coach.advice import Analysis
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import View
from dicecup.study.puzzles import Puzzle, clearly_wrong

SET_SIZE = 5

# Each game's themes, and how many of the daily five are on each.
DAILY = {
    "raven": {"challenge": 4, "wilds": 1},
    "dahua": {"challenge": 3, "zhai": 1, "stake": 1},
    "dudo": {"challenge": 5},
    "classic": {"challenge": 5},
}

_DAYS_TO_WAIT = (1, 3, 7)  # after a wrong answer, after one right, and after two in a row


def _challenges(view: View, call: Call) -> bool | None:
    return isinstance(call, Challenge) if view.bid else None


def _ends_wilds(view: View, call: Call) -> bool | None:
    return not view.bidding.wild_after(call) if view.wild and isinstance(call, Bid) else None


def _raises_stake(view: View, call: Call) -> bool | None:
    return call.stake > 1 if isinstance(call, Challenge) else None


# A theme is a yes-or-no question. Its function says which answer a call amounts to, if either.
THEMES: dict[str, Callable[[View, Call], bool | None]] = {
    "challenge": _challenges,
    "wilds": _ends_wilds,
    "zhai": _ends_wilds,
    "stake": _raises_stake,
}


def clear_answer(theme: str, view: View) -> bool | None:
    """Return the hinted call's answer, if every call with the other one is a mistake."""
    analysis = Analysis(view)
    calls = [entry.call for entry in analysis.advice]
    answer = THEMES[theme]
    if (side := answer(view, calls[0])) is None:
        return None
    # A stake of 1 is compared with the top stake, since one in between is a hedge.
    rivals = [call for call in calls if answer(view, call) == (not side)]
    if any(call in analysis.mix for call in rivals):
        return None
    if theme == "stake" and not side:
        rivals = [Challenge(view.rules.max_stake)]
    return side if rivals and clearly_wrong(view, rivals[0]) else None


def themed(theme: str, number: int, preset: str = "raven") -> list[Puzzle]:
    """Return one of a theme's sets. They count from 0, and start again after the last.

    A theme that the game does not have comes from the first game that has it.
    """
    pool = next(shipped()[game][theme] for game in (preset, *DAILY) if theme in DAILY[game])
    return [pool[(number * SET_SIZE + i) % len(pool)] for i in range(SET_SIZE)]


def daily(day: date, preset: str = "raven") -> list[Puzzle]:
    """Return a game's five puzzles for a date."""
    chosen = []
    for theme, each in DAILY[preset].items():
        pool = shipped()[preset][theme]
        # From the far end, so that the first sets that a player opens are not the day's.
        chosen += [pool[-1 - (day.toordinal() * each + i) % len(pool)] for i in range(each)]
    Random(day.toordinal()).shuffle(chosen)
    return chosen


def days_in_a_row(days: Container[str], last: date) -> int:
    """Return how many days running, up to `last`, are among the ISO dates `days`."""
    return next(n for n in count() if (last - timedelta(n)).isoformat() not in days)


def next_time(streak: int, right: bool) -> tuple[int, int | None]:
    """Return the new streak of right answers, and the days to wait, or None once it is learnt."""
    streak = max(streak, 0) + 1 if right else 0
    return streak, _DAYS_TO_WAIT[streak] if streak < len(_DAYS_TO_WAIT) else None


@cache
def shipped() -> dict[str, dict[str, list[Puzzle]]]:
    """Return the shipped puzzles by game and theme. `fit.py` generates them."""
    stored = (files(__package__) / "puzzles.json").read_bytes()
    pools: dict[str, dict[str, list[Puzzle]]] = json.loads(stored)
    return pools
