"""How someone plays, against how Hard would have played the very same positions."""

from collections import defaultdict
from collections.abc import Mapping
from math import sqrt
from typing import Literal, TypedDict

from dicecup.game.calls import Call, Move
from dicecup.network.reads import Read, read_call
from dicecup.study.decisions import Decision

HABITS = ("longest", "bluff", "follow", "soon", "late", "stake")

_FEWEST_CHANCES = 5
_LEAST_DIFFERENCE = 0.05  # a smaller difference is no habit, however sure


class Habit(TypedDict):
    name: str
    chances: int
    share: float  # of the chances, how many the player took
    strong: float  # and how many strong play would have
    leaning: Literal["more", "less"] | None  # None while the difference may be chance
    cost: float  # the margin that leaning that way gave away, in 100 calls


def _shown(decision: Decision, call: Call) -> dict[str, float]:
    """Return, for each habit that the call had a chance to show, how far it did, from 0 to 1."""
    reads = read_call(decision.before, Move(decision.view.seat, call))

    def challenges(*bands: str) -> Read:
        return Read(*map(sum, zip(*(reads[f"challenge_{band}"] for band in bands), strict=True)))

    unlikely = challenges("hopeless", "doubtful")
    shown = {
        "longest": reads["longest"],
        "bluff": reads["bluff"],
        "follow": reads["follow"],
        "soon": challenges("even", "likely"),
        "late": Read(unlikely.chances - unlikely.hits, unlikely.chances),
        "stake": reads["top_stake"],
    }
    return {name: read.hits for name, read in shown.items() if read.chances}


def call_sums(decision: Decision) -> dict[str, float]:
    """Return what one call adds to the sums that habits are made from."""
    sums: dict[str, float] = defaultdict(float)
    best = _shown(decision, decision.best)
    for name, taken in _shown(decision, decision.call).items():
        sums[f"{name}.chances"] += 1
        sums[f"{name}.taken"] += taken
        if taken != best.get(name, 0):
            sums[f"{name}.{'more' if taken > best.get(name, 0) else 'less'}"] += decision.cost
    for call, chance in decision.strong.items():
        for name, taken in _shown(decision, call).items():
            sums[f"{name}.strong.chances"] += chance
            sums[f"{name}.strong.taken"] += chance * taken
    return sums


def habits(sums: Mapping[str, float]) -> list[Habit]:
    """Return the habits that the player has had enough chances to show."""
    return [
        _habit(name, defaultdict(float, sums))
        for name in HABITS
        if sums.get(f"{name}.chances", 0) >= _FEWEST_CHANCES
        and sums.get(f"{name}.strong.chances", 0) >= 1
    ]


def costliest(found: list[Habit]) -> Habit | None:
    costly = (habit for habit in found if habit["cost"] > 0)
    return max(costly, key=lambda habit: habit["cost"], default=None)


def _habit(name: str, sums: Mapping[str, float]) -> Habit:
    chances = sums[f"{name}.chances"]
    share = min(sums[f"{name}.taken"] / chances, 1)
    strong = min(sums[f"{name}.strong.taken"] / sums[f"{name}.strong.chances"], 1)
    between = (share + strong) / 2
    leaning: Literal["more", "less"] | None = None
    if abs(share - strong) > max(2 * sqrt(between * (1 - between) / chances), _LEAST_DIFFERENCE):
        leaning = "more" if share > strong else "less"
    cost = 100 * sums[f"{name}.{leaning}"] / max(sums["calls"], 1) if leaning else 0.0
    return {
        "name": name,
        "chances": round(chances),
        "share": round(share, 3),
        "strong": round(strong, 3),
        "leaning": leaning,
        "cost": round(cost, 1),
    }
