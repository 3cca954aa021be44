"""Rolling the cups, from a random source that the caller hands in."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

from dicecup.game.calls import FACES
from dicecup.game.counting import all_different
from dicecup.game.rules import Rules

if TYPE_CHECKING:
    from random import Random

Cup: TypeAlias = tuple[int, ...]


def must_reroll(rules: Rules, cup: Cup) -> bool:
    return rules.all_different == "reroll" and all_different(cup)


def roll(rules: Rules, dice: Iterable[int], rng: "Random") -> tuple[Cup, ...]:
    """One cup for each number in `dice`. Real games pass `random.SystemRandom()`."""
    cups = []
    for size in dice:
        while must_reroll(rules, cup := tuple(sorted(rng.choices(FACES, k=size)))):
            pass
        cups.append(cup)
    return tuple(cups)
