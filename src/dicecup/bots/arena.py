"""Bots against each other, over the same deals from every seat."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache, partial
from math import ceil, sqrt
from multiprocessing import get_context
from random import Random

from dicecup.bots.referee import Checked, play_round
from dicecup.bots.registry import load_any
from dicecup.game.bidding import check_players
from dicecup.game.dealing import roll
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.words import Refusal

MAX_ROUNDS = 10_000_000

_BATCH = 100  # rounds: enough to be worth sending to a process, few enough for a smooth bar
_Z = 1.96  # a 95% interval


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    rounds: int
    lost: int
    interval: tuple[float, float]  # for the share of rounds lost, at 95%
    penalties: int  # the stakes of the rounds lost

    @property
    def loss_rate(self) -> float:
        return self.lost / self.rounds


@dataclass(slots=True)
class _Tally:
    lost: int = 0
    squares: int = 0  # of the rounds lost in each deal
    penalties: int = 0


def run_arena(
    names: Sequence[str],
    rules: Rules,
    rounds: int,
    seed: int = 0,
    *,
    processes: int = 1,
    progress: Callable[[int, int], object] = lambda played, total: None,
) -> list[Result]:
    """One result for each name. `rounds` is rounded up, so that each bot gets each cup of a deal.

    The results depend on the seed, but not on the number of processes.
    """
    seats = len(names)
    check_players(rules, seats)
    if not 1 <= rounds <= MAX_ROUNDS:
        raise Refusal("bad_rounds", limit=MAX_ROUNDS)
    deals = range(ceil(rounds / seats))
    size = max(_BATCH // seats, len(deals) // 1000)
    batches = [deals[start : start + size] for start in range(0, len(deals), size)]
    totals = [_Tally() for _ in names]
    play = partial(_play_deals, tuple(names), rules, seed)
    _bots.cache_clear()  # a bot's class may have been changed since the last run
    for batch, tallies in zip(batches, _spread(play, batches, processes), strict=True):
        for total, tally in zip(totals, tallies, strict=True):
            total.lost += tally.lost
            total.squares += tally.squares
            total.penalties += tally.penalties
        progress(batch.stop * seats, len(deals) * seats)
    return [
        Result(name, len(deals) * seats, t.lost, _interval(t, len(deals), seats), t.penalties)
        for name, t in zip(names, totals, strict=True)
    ]


def deal(rules: Rules, seats: int, rng: Random) -> Round:
    """Where dice can be lost, cups come in every size, as they do in the course of a game."""
    dice = [
        rng.randint(1, rules.dice) if rules.scoring == "dice" else rules.dice for _ in range(seats)
    ]
    palifico = rules.palifico and dice[0] == 1 < rules.dice and seats > 2
    return Round.start(rules, roll(rules, dice, rng), palifico=palifico)


def _spread(
    play: Callable[[range], list[_Tally]], batches: list[range], processes: int
) -> Iterator[list[_Tally]]:
    if min(processes, len(batches)) == 1:
        yield from map(play, batches)
        return
    pool = ProcessPoolExecutor(min(processes, len(batches)), get_context("spawn"), _start_worker)
    try:
        yield from pool.map(play, batches)
    except BrokenExecutor:
        raise Refusal("arena_died") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # every core has a process already


@cache
def _bots(names: tuple[str, ...]) -> list[Checked]:
    """Once in each process: a bot may have weights to load, or train itself."""
    return [Checked(name, load_any(name)) for name in names]


def _play_deals(names: tuple[str, ...], rules: Rules, seed: int, deals: range) -> list[_Tally]:
    seats = len(names)
    tallies = [_Tally() for _ in names]
    with redirect_stdout(sys.stderr):  # a bot's own printing must not spoil the report
        bots = _bots(names)
        for number in deals:
            rng = Random(f"{seed}/{number}")
            dealt = deal(rules, seats, rng)
            order = rng.sample(range(seats), seats)  # rotating alone would keep the neighbours
            lost = [0] * seats
            for shift in range(seats):
                seating = order[shift:] + order[:shift]
                outcome = play_round(dealt, [bots[i] for i in seating], rng).outcome
                if outcome and outcome.loser is not None:
                    lost[seating[outcome.loser]] += 1
                    tallies[seating[outcome.loser]].penalties += outcome.stake
            for tally, count in zip(tallies, lost, strict=True):
                tally.lost += count
                tally.squares += count**2
    return tallies


def _interval(tally: _Tally, deals: int, seats: int) -> tuple[float, float]:
    """Wilson's interval. Rounds of one deal are not independent, so the sample's size is taken
    from the variance between deals."""
    rate = tally.lost / (deals * seats)
    spread = tally.squares * deals - tally.lost**2
    size = rate * (1 - rate) * (deals - 1) * (deals * seats) ** 2 / spread if spread else deals
    centre = (rate * size + _Z**2 / 2) / (size + _Z**2)
    half = _Z * sqrt(rate * (1 - rate) * size + _Z**2 / 4) / (size + _Z**2)
    return max(centre - half, 0.0), min(centre + half, 1.0)
