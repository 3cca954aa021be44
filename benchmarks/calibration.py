"""Measures how well the coach's winning chances come true, and how long a review takes.

    python benchmarks/calibration.py             # every part
    python benchmarks/calibration.py dahua-4     # or raven, dahua-2, speed

One seat follows every hint through evenings of 40 rounds, while the others all play one habit of
the panel. From round 11, each winning chance that it is promised is put in a band of ten points,
and compared with how often the round was then won. Bluffs are also banded by themselves.
"""

import argparse
import time
from collections import defaultdict
from random import Random
from statistics import fmean, median

from dicecup import Game, Rules, bots, coach
from dicecup.bots.panel import PANEL
from dicecup.bots.referee import play_round
from dicecup.coach.advice import Analysis
from dicecup.coach.wording import is_bluff

TABLES = {"raven": ("raven", 2), "dahua-2": ("dahua", 2), "dahua-4": ("dahua", 4)}
EVENING, SETTLING = 40, 10
CLOSE = 0.08  # the bands within this of their promise are counted
WELL_FILLED = 200  # with fewer, chance alone often makes a gap of 8 points in some band


class HintFollower:
    def __init__(self):
        self.promises = []

    def policy(self, view):
        analysis = Analysis(view)
        if not (best := analysis.best):
            return {}
        self.promises.append((best.win_chance, is_bluff(analysis, best.call)))
        return {best.call: 1.0}


def evenings(preset, rivals, rounds, rng):
    """Return every (promise, bluff, won) and the follower's margins, from round 11 on."""
    rules = Rules.preset(preset, **({"target": 1000} if preset == "raven" else {}))
    calls, margins = [], []
    while len(margins) < rounds:
        game = Game.start(rules, [f"P{seat}" for seat in range(len(rivals) + 1)])
        for number in range(EVENING):
            follower = HintFollower()
            round_ = play_round(game.deal(rng), [follower, *rivals], rng, past=game.rounds)
            game, outcome = game.add(round_), round_.outcome
            if number >= SETTLING:
                calls += [(*promise, not outcome.penalties[0]) for promise in follower.promises]
                margins.append(outcome.margins[0])
    return calls, margins


def gaps(calls):
    """Return, for each well-filled band, how much more often it won than was promised."""
    bands = defaultdict(list)
    for promise, _, won in calls:
        bands[min(int(promise * 10), 9)].append(won - promise)
    return {band: fmean(each) for band, each in bands.items() if len(each) >= WELL_FILLED}


def calibrate(table, rounds, seed):
    preset, seats = TABLES[table]
    print(f"{table}: {rounds} rounds against each habit")
    print(f"{'':9} Margin", *["   Calls Promised  Real  Within 8   Worst band"] * 2, "(bluffs)")
    for name, habit in PANEL.items():
        calls, margins = evenings(preset, [habit()] * (seats - 1), rounds, Random(f"{seed}{name}"))
        cells = []
        for chosen in calls, [call for call in calls if call[1]]:
            found = gaps(chosen)
            kept = sum(abs(gap) <= CLOSE for gap in found.values())
            band = max(found, key=lambda band: abs(found[band]), default=None)
            worst = "" if band is None else f"{100 * found[band]:+.1f} at {10 * band}s"
            promised, real = (fmean([call[part] for call in chosen] or [0]) for part in (0, 2))
            cells.append(
                f"{len(chosen):8} {promised:8.0%} {real:5.0%} {kept:4} of {len(found)} {worst:>12}"
            )
        print(f"{name:9} {fmean(margins):+6.2f}", *cells, flush=True)


def speed(seed):
    rng, seconds, calls = Random(seed), [], []
    players = [bots.load("master"), bots.load("expert")]
    for _ in range(21):
        game = Game.start(Rules.preset("raven", tiebreak="never"), ["A", "B"])
        while not game.finished:
            game = game.add(play_round(game.deal(rng), players, rng))
        start = time.process_time()
        coach.review(game)
        seconds.append(time.process_time() - start)
        calls.append(sum(len(round_.moves) for round_ in game.rounds))
    print(
        f"Reviewing a Raven match of {median(calls)} calls, with the book loaded:"
        f" median {median(seconds):.3f} s of CPU, slowest {max(seconds):.3f} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=[*TABLES, "speed"])
    parser.add_argument("--rounds", type=int, default=3000, help="against each habit")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.part in (None, "speed"):
        speed(options.seed)
    for table in TABLES:
        if options.part in (None, table):
            calibrate(table, options.rounds, options.seed)


if __name__ == "__main__":
    main()
