"""Trains an adversary against any bot at any table, for a lower bound on what can be won."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from math import ceil, inf
from random import Random
from typing import NamedTuple

import numpy as np

from dicecup.book.library import cup_pairs
from dicecup.bots.arena import random_opening
from dicecup.bots.base import Bot
from dicecup.bots.evening import EVENING, MarginEstimate, margins_by_round
from dicecup.bots.master import Master
from dicecup.bots.network_bot import NetworkBot
from dicecup.game.bidding import check_players
from dicecup.game.rules import Rules
from dicecup.network.layers import shipped
from dicecup.training.baiter import Baiter
from dicecup.training.batch import Batch
from dicecup.training.imitation import imitate
from dicecup.training.learner import Learner, frozen_actor
from dicecup.training.model import Model, use_one_thread

_RATE, _ENTROPY = 1e-3, 0.04  # at the start; both fall to nothing
_PULL = 3.0

_FIRST_STEPS = 200
_LEAST_GAIN = 0.02  # a round
_TRIAL_ROUNDS = 60_000


@dataclass(frozen=True, slots=True)
class Effort:
    steps: int | None = None  # in each, every table plays a round. None: until it stops gaining
    decisions: int = 20_000  # of the bot's, to copy it from
    rounds: int | None = None  # that measure the adversary
    tables: int = 2048


class Result(NamedTuple):
    margin: MarginEstimate
    steps: int  # for which the adversary was trained
    trained: NetworkBot


def exploit(
    bot: Bot,
    rules: Rules,
    seats: int,
    effort: Effort,
    seed: int = 0,
    tick: Callable[[float], object] = lambda share: None,
) -> Result:
    """Train an adversary, and measure its margin in one seat with `bot` in all the others.

    It trains against a copy of the bot, and is measured against the bot itself. The network needs
    no copying. `tick` gets each share of the work done.
    """
    check_players(rules, seats)
    use_one_thread()
    master = bot if type(bot) is Master else None
    network = NetworkBot(remembers=True) if master else bot if type(bot) is NetworkBot else None
    books = [master.book_for(rules, d) for d in cup_pairs(rules)] if master and seats == 2 else []
    simulated = network is not None and not any(books)  # the simulator can play the bot itself
    stages = 1 if simulated else 2 if network else 3

    def advance(share: float) -> None:
        tick(share / stages)

    if network:
        target = Model.of(network.weights or shipped())
    else:
        target = imitate(bot, rules, seats, effort.decisions, seed, advance)
    remembers, steps = bool(network and network.remembers), 0
    response = BestResponse(target, remembers, rules, seats, effort.tables, seed)
    if books and all(books):  # then Master plays the network only to exploit
        response.target = frozen_actor(target, response.batch.rng, favourite=True)
    for share in response.train(effort.steps) if effort.steps else response.train_until_level():
        advance(share)
        steps += 1
    trained = NetworkBot(response.adversary.weights(), remembers)
    if simulated:
        return Result(response.measure(effort.rounds or 120_000), steps, trained)
    adversary = Baiter(trained, master) if master else trained
    margin = play(adversary, bot, rules, seats, effort.rounds or 4000, Random(seed), advance)
    return Result(margin, steps, trained)


def play(
    adversary: Bot,
    bot: Bot,
    rules: Rules,
    seats: int,
    rounds: int,
    rng: Random,
    tick: Callable[[float], object] = lambda share: None,
) -> MarginEstimate:
    """Return the adversary's margin over evenings against the real bot."""
    evenings, means = max(ceil(rounds / EVENING), 2), []
    for _ in range(evenings):
        means.append(float(np.mean(margins_by_round(lambda _: adversary, bot, rules, seats, rng))))
        tick(1 / evenings)
    return MarginEstimate.of(means, EVENING)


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

    def train(self, steps: int) -> Iterator[float]:
        """Train, and yield each step's share of the work."""
        batch, learner = self.batch, Learner(self.adversary, self.batch)
        for step in range(steps):
            left = 1 - step / steps
            self.end_evenings()
            batch.deal()
            margins, won = batch.play([learner, self.target])
            entropy = (_ENTROPY * left**2 * 2 / batch.players).astype(np.float32)
            learner.learn(margins, won, _RATE * min(2 * left, 1), entropy, _PULL)
            yield 1 / steps

    def train_until_level(self) -> Iterator[float]:
        """Train in ever longer runs until one adds next to nothing, and keep the best result."""
        best, kept = -inf, self.adversary.weights()
        for doublings in count():
            # How many runs it takes is not known, so each counts for half of what is left.
            yield from (share / 2 / 2**doublings for share in self.train(_FIRST_STEPS << doublings))
            margin = self.measure(_TRIAL_ROUNDS).mean
            if (gain := margin - best) > 0:
                best, kept = margin, self.adversary.weights()
            if gain < _LEAST_GAIN:
                self.adversary = Model.of(kept)
                return

    def measure(self, rounds: int) -> MarginEstimate:
        batch, actors = self.batch, [frozen_actor(self.adversary, self.batch.rng), self.target]
        steps, total = ceil(rounds / len(self.mine)), np.zeros(len(self.mine))
        for _ in range(steps):
            self.end_evenings()
            batch.deal()
            total += batch.play(actors)[0][self.mine]
        return MarginEstimate.of((total / steps).tolist(), steps)
