"""Trains an adversary against any bot at any table, for a lower bound on what can be won."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import ceil
from random import Random

import numpy as np

from dicecup.bots.base import Bot
from dicecup.bots.evening import EVENING, Margin, margins_by_round
from dicecup.bots.master import Master
from dicecup.bots.network_bot import NetworkBot
from dicecup.game.bidding import check_players
from dicecup.game.rules import Rules
from dicecup.network.layers import shipped
from dicecup.training import mix
from dicecup.training.hall import Hall
from dicecup.training.imitation import imitate
from dicecup.training.learner import Learner, frozen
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
) -> Margin:
    """The margin of an adversary in one seat, with `bot` in all the others.

    It trains against a copy of the bot, and is measured against the bot itself. The network needs
    no copying. `tick` is told each share of the work as it is done.
    """
    check_players(rules, seats)
    use_one_thread()
    network = _as_network(bot, rules, seats)
    stages = 2 if network else 3

    def part(share: float) -> None:
        tick(share / stages)

    if network:
        target = Model.of(network.weights or shipped())
    else:
        target = imitate(bot, rules, seats, effort.decisions, seed, part)
    remembers = bool(network and network.remembers)
    response = BestResponse(target, remembers, rules, seats, effort.tables, seed)
    for _ in response.train(effort.steps):
        part(1 / effort.steps)
    if network:
        margin = response.measure(effort.rounds or 120_000)
        part(1)
        return margin
    adversary, rng = NetworkBot(response.adversary.weights(), remembers=False), Random(seed)
    evenings, means = max(ceil((effort.rounds or 4000) / EVENING), 2), []
    for _ in range(evenings):
        means.append(float(np.mean(margins_by_round(lambda _: adversary, bot, rules, seats, rng))))
        part(1 / evenings)
    return Margin.of(means, EVENING)


def _as_network(bot: Bot, rules: Rules, seats: int) -> NetworkBot | None:
    """The network, if that is all there is to the bot at this table."""
    if type(bot) is Master:
        sizes = range(1, rules.dice + 1) if rules.scorer.loses_dice else [rules.dice]
        booked = seats == 2 and any(bot.book_for(replace(rules, dice=size)) for size in sizes)
        return None if booked else NetworkBot(remembers=True)
    return bot if isinstance(bot, NetworkBot) and type(bot).policy is NetworkBot.policy else None


class BestResponse:
    """One seat at each table learns, starting from the shipped weights. The others do not.

    Against a target that remembers, the adversary sees what its own past shows of it.
    """

    def __init__(
        self, target: Model, remembers: bool, rules: Rules, seats: int, tables: int, seed: int
    ) -> None:
        randint, rng = Random(seed).randint, np.random.default_rng(seed)
        self.hall = hall = Hall([mix.opening(rules, seats, randint) for _ in range(tables)], rng)
        self.mine = hall.seats.first + np.arange(tables) % seats
        hall.seats.player[:], hall.seats.player[self.mine] = 1, 0
        hall.seats.remembers[:] = remembers
        self.adversary, self.target = Model.of(shipped()), frozen(target, rng)

    def begin_evenings(self) -> None:
        """Each table's evening ends at a different step."""
        hall = self.hall
        hall.forget((hall.table_of + hall.rounds) % EVENING == 0)

    def train(self, steps: int) -> Iterator[None]:
        hall, learner = self.hall, Learner(self.adversary, self.hall)
        for step in range(steps):
            left = 1 - step / steps
            self.begin_evenings()
            hall.deal()
            margins, won = hall.play([learner, self.target])
            entropy = (_ENTROPY * left**2 * 2 / hall.players).astype(np.float32)
            learner.learn(margins, won, _RATE * min(2 * left, 1), entropy, _PULL)
            yield

    def measure(self, rounds: int) -> Margin:
        hall, players = self.hall, [frozen(self.adversary, self.hall.rng), self.target]
        steps, total = ceil(rounds / len(self.mine)), np.zeros(len(self.mine))
        for _ in range(steps):
            self.begin_evenings()
            hall.deal()
            total += hall.play(players)[0][self.mine]
        return Margin.of((total / steps).tolist(), steps)
