"""Whether the coach keeps its promises, and how long it takes.

    python benchmarks/calibration.py             # every part
    python benchmarks/calibration.py dahua-4     # or raven, dahua-2, speed

One seat follows every hint through evenings of 40 rounds, while the others all play one habit of
the panel. From round 11, each winning chance that it is promised is put in a band of ten points,
and compared with how often the round was then won. Bluffs are also banded by themselves. Exits 1
if a well-filled band is off by more than 8 points, or a Raven match takes over 0.2 s to review.
"""

import argparse
import sys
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
MOST_GAP = 0.08
WELL_FILLED = 200  # with fewer, chance alone often makes a gap of 8 points in some band
MOST_SECONDS = 0.2


class Pupil:
    def __init__(self):
        self.promises = []

    def policy(self, view):
        position = Analysis(view)
        if not (best := position.best):
            return {}
        self.promises.append((best.win_chance, is_bluff(position, best.call)))
        return {best.call: 1.0}


def evenings(preset, rivals, rounds, rng):
    """From round 11 of each: every (promise, bluff, won), and the pupil's margins."""
    rules = Rules.preset(preset, **({"target": 1000} if preset == "raven" else {}))
    calls, margins = [], []
    while len(margins) < rounds:
        game = Game.start(rules, [f"P{seat}" for seat in range(len(rivals) + 1)])
        for number in range(EVENING):
            pupil = Pupil()
            round_ = play_round(game.deal(rng), [pupil, *rivals], rng, past=game.rounds)
            game, outcome = game.add(round_), round_.outcome
            if number >= SETTLING:
                calls += [(*promise, not outcome.penalties[0]) for promise in pupil.promises]
                margins.append(outcome.margins[0])
    return calls, margins


def gaps(calls):
    """For each well-filled band, how much more often it won than was promised."""
    bands = defaultdict(list)
    for promise, _, won in calls:
        bands[min(int(promise * 10), 9)].append(won - promise)
    return {band: fmean(each) for band, each in bands.items() if len(each) >= WELL_FILLED}


def calibrate(table, rounds, seed):
    preset, seats = TABLES[table]
    print(f"{table}: {rounds} rounds against each habit")
    print(f"{'':9} Margin", *["   Calls Promised  Real  Within 8   Worst band"] * 2, "(bluffs)")
    missed = False
    for name, habit in PANEL.items():
        calls, margins = evenings(preset, [habit()] * (seats - 1), rounds, Random(f"{seed}{name}"))
        cells = []
        for chosen in calls, [call for call in calls if call[1]]:
            found = gaps(chosen)
            kept = sum(abs(gap) <= MOST_GAP for gap in found.values())
            missed |= kept < len(found)
            band = max(found, key=lambda band: abs(found[band]), default=None)
            worst = "" if band is None else f"{100 * found[band]:+.1f} at {10 * band}s"
            promised, real = (fmean([call[part] for call in chosen] or [0]) for part in (0, 2))
            cells.append(
                f"{len(chosen):8} {promised:8.0%} {real:5.0%} {kept:4} of {len(found)} {worst:>12}"
            )
        print(f"{name:9} {fmean(margins):+6.2f}", *cells, flush=True)
    return missed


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
    return median(seconds) > MOST_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=[*TABLES, "speed"])
    parser.add_argument("--rounds", type=int, default=3000, help="against each habit")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    missed = options.part in (None, "speed") and speed(options.seed)
    for table in TABLES:
        if options.part in (None, table):
            missed |= calibrate(table, options.rounds, options.seed)
    return missed


if __name__ == "__main__":
    sys.exit(main())
