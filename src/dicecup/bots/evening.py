"""Evenings: runs of rounds in which every bot is given the earlier ones as `past`."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from dicecup.bots.arena import deal
from dicecup.bots.base import Bot
from dicecup.bots.intervals import half_width
from dicecup.bots.playing import play_round
from dicecup.game.round import Round
from dicecup.game.rules import Rules

EVENING = 40  # rounds


class MarginEstimate(NamedTuple):
    mean: float  # per round
    error: float  # half of the 95% interval
    rounds: int

    @classmethod
    def of(cls, means: Sequence[float], rounds_each: int) -> "MarginEstimate":
        """Estimate the margin from the means of two or more independent runs."""
        amounts, rounds = [mean * rounds_each for mean in means], [rounds_each] * len(means)
        error = half_width(amounts, rounds, swing=2)
        return cls(fmean(means), error, len(means) * rounds_each)


def play_evening(
    seated: Callable[[int], Sequence[Bot]], rules: Rules, rng: Random, rounds: int = EVENING
) -> list[Round]:
    """Play and return the rounds. `seated` gives the bots for each, by its number from 0."""
    past: list[Round] = []
    for number in range(rounds):
        bots = seated(number)
        dealt = deal(rules, len(bots), rng)
        shift = rng.randrange(len(bots))  # the arena's deals are all opened by the first cup
        hands = dealt.hands[-shift:] + dealt.hands[:-shift] if shift else dealt.hands
        round_ = Round.start(rules, hands, shift, dealt.bidding.palifico)
        past.append(play_round(round_, bots, rng, past=past))
    return past


def margins_by_round(
    first: Callable[[int], Bot], others: Bot, rules: Rules, seats: int, rng: Random
) -> list[float]:
    """Play an evening, and return seat 0's margins. `first` gives its bot for each round."""
    rounds = play_evening(lambda number: [first(number), *[others] * (seats - 1)], rules, rng)
    return [round_.outcome.margins[0] for round_ in rounds if round_.outcome]
