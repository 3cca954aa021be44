"""Rolling the cups, from a random source that the caller hands in."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

from dicecup.game.counting import all_different
from dicecup.game.rules import Rules

if TYPE_CHECKING:
    from random import Random

Cup: TypeAlias = tuple[int, ...]


def must_reroll(rules: Rules, cup: Cup) -> bool:
    return rules.all_different == "reroll" and all_different(cup)


def _shake(size: int, rng: "Random") -> Cup:
    """Roll one cup. The dice are the base-6 digits of a single random number."""
    draw, dice = rng.randrange(6**size), []
    for _ in range(size):
        dice.append(draw % 6 + 1)
        draw //= 6
    dice.sort()
    return tuple(dice)


def roll(rules: Rules, dice: Iterable[int], rng: "Random") -> tuple[Cup, ...]:
    """Roll a cup of each size in `dice`. Real games pass `random.SystemRandom()`."""
    cups = []
    for size in dice:
        while must_reroll(rules, cup := _shake(size, rng)):
            pass
        cups.append(cup)
    return tuple(cups)
