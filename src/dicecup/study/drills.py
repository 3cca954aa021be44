"""What to practise: the sets by theme, the daily five, and when a mistake comes back."""

import json
from collections.abc import Callable
from datetime import date
from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple

from dicecup.coach.advice import Analysis
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import View
from dicecup.study.puzzles import Puzzle, clearly_wrong

SET_SIZE = 5

_DAYS_TO_WAIT = (1, 3, 7)  # after a wrong answer, after one right, and after two in a row


class Theme(NamedTuple):
    """A yes-or-no question. `answer` says which a call amounts to, or None if it is neither."""

    tables: tuple[tuple[str, int], ...]  # presets and their seats
    answer: Callable[[View, Call], bool | None]


def _challenges(view: View, call: Call) -> bool | None:
    return isinstance(call, Challenge) if view.bid else None


def _ends_wilds(view: View, call: Call) -> bool | None:
    return not view.bidding.wild_after(call) if view.wild and isinstance(call, Bid) else None


def _raises_stake(view: View, call: Call) -> bool | None:
    return call.stake > 1 if isinstance(call, Challenge) else None


_BAR = (("dahua", 2), ("dahua", 3), ("dahua", 4))
THEMES = {
    "challenge": Theme((("raven", 2), ("dahua", 4), ("dudo", 3)), _challenges),
    "wilds": Theme((("raven", 2),), _ends_wilds),
    "zhai": Theme(_BAR, _ends_wilds),
    "stake": Theme(_BAR, _raises_stake),
}


def clear_answer(theme: str, view: View) -> bool | None:
    """Return the hinted call's answer, if every call with the other one is a mistake."""
    analysis = Analysis(view)
    calls = [entry.call for entry in analysis.advice]
    answer = THEMES[theme].answer
    if (side := answer(view, calls[0])) is None:
        return None
    # A stake of 1 is compared with the top stake, since one in between is a hedge.
    rivals = [call for call in calls if answer(view, call) == (not side)]
    if any(call in analysis.mix for call in rivals):
        return None
    if theme == "stake" and not side:
        rivals = [Challenge(view.rules.max_stake)]
    return side if rivals and clearly_wrong(view, rivals[0]) else None


def themed(theme: str, number: int) -> list[Puzzle]:
    """Return one of a theme's sets. They count from 0, and start again after the last."""
    pool = shipped()[theme]
    return [pool[(number * SET_SIZE + i) % len(pool)] for i in range(SET_SIZE)]


def daily(day: date) -> list[Puzzle]:
    """Return a date's five puzzles: two on challenging, and one of each other theme."""
    chosen = []
    for theme, pool in shipped().items():
        each = SET_SIZE - len(THEMES) + 1 if theme == "challenge" else 1
        # From the far end, so that the first sets that a player opens are not the day's.
        chosen += [pool[-1 - (day.toordinal() * each + i) % len(pool)] for i in range(each)]
    Random(day.toordinal()).shuffle(chosen)
    return chosen


def next_time(streak: int, right: bool) -> tuple[int, int | None]:
    """Return the new streak of right answers, and the days to wait, or None once it is learnt."""
    streak = max(streak, 0) + 1 if right else 0
    return streak, _DAYS_TO_WAIT[streak] if streak < len(_DAYS_TO_WAIT) else None


@cache
def shipped() -> dict[str, list[Puzzle]]:
    """Return the shipped puzzles by theme. `fit.py` generates them."""
    pools: dict[str, list[Puzzle]] = json.loads((files(__package__) / "puzzles.json").read_bytes())
    return pools
