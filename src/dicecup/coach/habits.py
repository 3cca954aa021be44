"""How someone plays, against how strong play would have played the very same positions."""

from collections import defaultdict
from collections.abc import Mapping
from math import sqrt
from typing import Literal, TypeAlias, TypedDict

from dicecup.bots.heuristics import lowest_raises
from dicecup.game.calls import FACES, Bid, Call, Challenge
from dicecup.game.counting import count_cup
from dicecup.game.round import View
from dicecup.odds.chances import chance_true, held

Leaning: TypeAlias = Literal["more", "less"]

HABITS = ("longest", "bluff", "high", "follow", "soon", "late", "stake")

# Both go by the player's own cup alone.
_LONG_SHOT = 0.2
_RISK = 0.15  # the chance that a bid gives up by being higher than it need be, to count as high
_FEWEST_CHANCES = 5
_LEAST_DIFFERENCE = 0.05  # a smaller difference is no habit, however sure


class Habit(TypedDict):
    name: str
    chances: int
    share: float  # of the chances, how many the player took
    strong: float  # and how many strong play would have
    leaning: Leaning | None  # None while the difference may be chance
    cost: float  # what leaning that way gave away, as rounds lost in 100


def call_sums(view: View, call: Call, mix: Mapping[Call, float], cost: float) -> dict[str, float]:
    """Return what one call on turn adds to the sums that habits are made from."""
    strong = [(_shown(view, each), share) for each, share in mix.items()]
    sums = {}
    for name, taken in _shown(view, call).items():
        alike = [(shown[name], share) for shown, share in strong if name in shown]
        if not alike:
            continue
        usual = sum(shown * share for shown, share in alike) / sum(share for _, share in alike)
        leaning = "more" if taken > usual else "less"
        sums[f"{name}.chances"], sums[f"{name}.taken"], sums[f"{name}.strong"] = 1.0, taken, usual
        sums[f"{name}.{leaning}"] = cost * abs(taken - usual)
    return sums


def habits(sums: Mapping[str, float]) -> list[Habit]:
    """Return the habits that the player has had enough chances to show."""
    known = defaultdict(float, sums)
    return [_habit(name, known) for name in HABITS if known[f"{name}.chances"] >= _FEWEST_CHANCES]


def costliest(found: list[Habit]) -> Habit | None:
    costly = (habit for habit in found if habit["cost"] > 0)
    return max(costly, key=lambda habit: habit["cost"], default=None)


def is_longest(view: View, bid: Bid) -> bool:
    """Return whether no face has more dice in the seat's cup than the bid's, counted as it is."""
    wild = view.bidding.wild_after(bid)
    return held(view, bid) >= max(count_cup(view.rules, view.hand, face, wild) for face in FACES)


def _shown(view: View, call: Call) -> dict[str, float]:
    """Return, for each habit that the call had a chance to show, how far it did, from 0 to 1."""
    shown: dict[str, float] = {}
    if isinstance(call, Bid):
        if call.face != 1:  # ones are bid to end the wilds, whatever the cup holds
            shown["longest"], shown["bluff"] = is_longest(view, call), call.face not in view.hand
        lowest = next(bid for bid in lowest_raises(view) if _kind(bid) == _kind(call))
        shown["high"] = chance_true(view, call) <= chance_true(view, lowest) - _RISK
        if view.bid:
            shown["follow"] = call.face == view.bid.face
    if view.bid and isinstance(call, Bid | Challenge):
        if chance_true(view, view.bid) >= _LONG_SHOT:
            shown["soon"] = isinstance(call, Challenge)
        else:
            shown["late"] = isinstance(call, Bid)
    if isinstance(call, Challenge) and view.rules.max_stake > 1:
        shown["stake"] = (call.stake - 1) / (view.rules.max_stake - 1)
    return shown


def _kind(bid: Bid) -> tuple[int, bool, bool]:
    return bid.face, bid.zhai, bid.fei


def _habit(name: str, sums: Mapping[str, float]) -> Habit:
    chances = sums[f"{name}.chances"]
    share, strong = (min(sums[f"{name}.{part}"] / chances, 1) for part in ("taken", "strong"))
    between = (share + strong) / 2
    leaning: Leaning | None = None
    if abs(share - strong) > max(2 * sqrt(between * (1 - between) / chances), _LEAST_DIFFERENCE):
        leaning = "more" if share > strong else "less"
    cost = 100 * sums[f"{name}.{leaning}"] / max(sums["rounds"], 1) if leaning else 0.0
    return {
        "name": name,
        "chances": round(chances),
        "share": round(share, 3),
        "strong": round(strong, 3),
        "leaning": leaning,
        "cost": round(cost, 1),
    }
