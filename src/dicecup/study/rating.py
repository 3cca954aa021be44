"""A rating with the luck taken out.

The coach prices each call on what its player could know, so no cup and no result counts. What the
player gave away is then divided by *par*, what Easy would have given away in the same positions,
which takes out how hard those positions were, the table's size and the stakes.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import log, sqrt
from typing import TypedDict

from dicecup import bots
from dicecup.study.decisions import Decision

PERFECT, EASY = 2000, 1000
FEWEST_CALLS = 5

_FORGIVEN = 0.08  # of margin a call, since small costs are mostly the coach's own error
_Z = 1.96  # a 95% interval
_PRIOR_CALLS = 4  # imagined calls that widen the interval, so a short clean run is not certain


class Rating(TypedDict):
    rating: int
    give_or_take: int
    calls: int


def call_sums(decision: Decision) -> dict[str, float]:
    """Return what one call adds to the sums that a rating is made from."""
    easy = bots.load("easy").policy(decision.view)
    costs = {call: max(cost - _FORGIVEN, 0) for call, cost in decision.costs.items()}
    cost, par = costs[decision.call], sum(p * costs[call] for call, p in easy.items())
    squares = {"cost*cost": cost * cost, "cost*par": cost * par, "par*par": par * par}
    return {"calls": 1, "cost": cost, "par": par, **squares}


def rating(sums: Mapping[str, float]) -> Rating | None:
    """Return the rating for these sums, or None with too few calls."""
    calls, cost, par = (sums.get(name, 0) for name in ("calls", "cost", "par"))
    if calls < FEWEST_CALLS or par < 0.01:
        return None
    ratio = cost / par
    cost2, cross, par2 = (sums.get(name, 0) for name in ("cost*cost", "cost*par", "par*par"))
    scatter = max(cost2 - 2 * ratio * cross + ratio**2 * par2, 0)
    error = sqrt(scatter + _PRIOR_CALLS * (par / calls) ** 2) / par  # by the delta method
    value = PERFECT * (EASY / PERFECT) ** ratio
    spread = _Z * error * value * log(PERFECT / EASY)
    return {
        "rating": round(value),
        "give_or_take": min(max(10 * round(spread / 10), 10), PERFECT // 2),
        "calls": round(calls),
    }


@cache
def levels(preset: str) -> dict[str, int]:
    """Return each level's rating by its bot's name, weakest first. `fit.py` measures them."""
    fitted = json.loads((files(__package__) / "levels.json").read_bytes())
    return dict(fitted[preset])


def nearest_level(preset: str, value: int) -> str:
    return min(levels(preset), key=lambda bot: abs(levels(preset)[bot] - value))
