"""What a seat expects of the hidden cups from the dice alone, before it reads any bid."""

from functools import lru_cache
from math import sqrt
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicecup.game.bidding import Bidding
from dicecup.game.rules import Rules
from dicecup.network.position import CLOSED, Position
from dicecup.odds.chances import counting_rules, rolls_by_count

Tails: TypeAlias = Any  # [wild][count]: the chance that the other cups add at least `count`


def prior_chance(position: Position, seat: int, tails: Tails, way: int, count: int) -> float:
    """Return the chance that a bid is true, going by the seat's own cup alone."""
    return float(tails[way & 1][min(max(count - position.held[seat][way], 0), CLOSED)])


def mean_count(dice: int, way: int) -> float:
    return dice / 3 if way & 1 else dice / 6


def count_deviation(dice: int, way: int) -> float:
    return sqrt(dice * (2 / 9 if way & 1 else 5 / 36))


def tails_of(bidding: Bidding, seat: int) -> Tails:
    others = sorted(dice for other, dice in enumerate(bidding.dice) if other != seat)
    return _tails(counting_rules(bidding.rules), tuple(others))


@lru_cache(maxsize=256)
def count_chances(rules: Rules, dice: int, wild: bool) -> NDArray[np.float64]:
    """Return the chances that an unseen cup adds 0, 1, 2, ... to a bid on any one face."""
    by_count = rolls_by_count(rules, dice, wild)
    rolls = np.bincount(list(by_count), list(by_count.values()))
    return rolls / rolls.sum()  # type: ignore[no-any-return]


@lru_cache(maxsize=1024)
def _tails(rules: Rules, cups: tuple[int, ...]) -> Tails:
    tails = []
    for wild in (False, True):
        chances = np.ones(1)
        for dice in cups:
            chances = np.convolve(chances, count_chances(rules, dice, wild))
        at_least = chances[::-1].cumsum()[::-1].tolist()
        # Keep 1 and 0 for what is certain, even after rounding to single precision.
        unsure = [min(max(chance, 1e-9), 1 - 1e-6) for chance in at_least[1:]]
        tails.append([1.0, *unsure, *[0.0] * (CLOSED - len(unsure))])
    return tails
