"""Trains an adversary against any bot at any table, for a lower bound on what can be won."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import ceil
from random import Random

import numpy as np

from dicecup.bots.arena import random_opening
from dicecup.bots.base import Bot
from dicecup.bots.evening import EVENING, MarginEstimate, margins_by_round
from dicecup.bots.master import Master
from dicecup.bots.network_bot import NetworkBot
from dicecup.game.bidding import check_players
from dicecup.game.rules import Rules
from dicecup.network.layers import shipped
from dicecup.training.batch import Batch
from dicecup.training.imitation import imitate
from dicecup.training.learner import Learner, frozen_actor
from dicecup.training.model import Model, use_one_thread

_RATE, _ENTROPY = 1e-3, 0.04  # at the start; both fall to nothing
_PULL = 3.0


@dataclass(frozen=True, slots=True)
class Effort:
    steps: int = 150  # in each, every table plays a round
    decisions: int = 20_000  # of the bot's, to copy it from
    rounds: int | None = None  # that measure the adversary
    tables: int = 2048


def exploit(
    bot: Bot,
    rules: Rules,
    seats: int,
    effort: Effort,
    seed: int = 0,
    tick: Callable[[float], object] = lambda share: None,
) -> MarginEstimate:
    """Train an adversary, and return its margin in one seat with `bot` in all the others.

    It trains against a copy of the bot, and is measured against the bot itself. The network needs
    no copying. `tick` gets each share of the work done.
    """
    check_players(rules, seats)
    use_one_thread()
    network = _as_network(bot, rules, seats)
    stages = 2 if network else 3

    def advance(share: float) -> None:
        tick(share / stages)

    if network:
        target = Model.of(network.weights or shipped())
    else:
        target = imitate(bot, rules, seats, effort.decisions, seed, advance)
    remembers = bool(network and network.remembers)
    response = BestResponse(target, remembers, rules, seats, effort.tables, seed)
    for _ in response.train(effort.steps):
        advance(1 / effort.steps)
    if network:
        margin = response.measure(effort.rounds or 120_000)
        advance(1)
        return margin
    adversary, rng = NetworkBot(response.adversary.weights(), remembers=False), Random(seed)
    evenings, means = max(ceil((effort.rounds or 4000) / EVENING), 2), []
    for _ in range(evenings):
        means.append(float(np.mean(margins_by_round(lambda _: adversary, bot, rules, seats, rng))))
        advance(1 / evenings)
    return MarginEstimate.of(means, EVENING)


def _as_network(bot: Bot, rules: Rules, seats: int) -> NetworkBot | None:
    """Return the bot as a `NetworkBot`, if it plays only the network at this table."""
    if type(bot) is Master:
        sizes = range(1, rules.dice + 1) if rules.scorer.loses_dice else [rules.dice]
        booked = seats == 2 and any(bot.book_for(replace(rules, dice=size)) for size in sizes)
        return None if booked else NetworkBot(remembers=True)
    return bot if type(bot) is NetworkBot else None


class BestResponse:
    """One seat at each table learns, starting from the shipped weights. The others do not.

    Against a target that remembers, the adversary sees what its own past shows of it.
    """

    def __init__(
        self, target: Model, remembers: bool, rules: Rules, seats: int, tables: int, seed: int
    ) -> None:
        sizes, rng = Random(seed), np.random.default_rng(seed)
        openings = [random_opening(rules, seats, sizes) for _ in range(tables)]
        self.batch = batch = Batch(openings, rng)
        self.mine = batch.seats.first + np.arange(tables) % seats
        batch.seats.actor[:], batch.seats.actor[self.mine] = 1, 0
        batch.seats.remembers[:] = remembers
        self.adversary, self.target = Model.of(shipped()), frozen_actor(target, rng)

    def end_evenings(self) -> None:
        """Clear the memories of the tables whose evening is over. They end at staggered steps."""
        batch = self.batch
        batch.forget((batch.table_of + batch.rounds) % EVENING == 0)

    def train(self, steps: int) -> Iterator[None]:
        batch, learner = self.batch, Learner(self.adversary, self.batch)
        for step in range(steps):
            left = 1 - step / steps
            self.end_evenings()
            batch.deal()
            margins, won = batch.play([learner, self.target])
            entropy = (_ENTROPY * left**2 * 2 / batch.players).astype(np.float32)
            learner.learn(margins, won, _RATE * min(2 * left, 1), entropy, _PULL)
            yield

    def measure(self, rounds: int) -> MarginEstimate:
        batch, actors = self.batch, [frozen_actor(self.adversary, self.batch.rng), self.target]
        steps, total = ceil(rounds / len(self.mine)), np.zeros(len(self.mine))
        for _ in range(steps):
            self.end_evenings()
            batch.deal()
            total += batch.play(actors)[0][self.mine]
        return MarginEstimate.of((total / steps).tolist(), steps)
