"""How strong `expert` is, and how fast the bots and the coach answer.

    python benchmarks/bots.py            # both parts
    python benchmarks/bots.py strength
    python benchmarks/bots.py speed

Each strength figure is what `dicecup arena` gives for the same seats, rounds and seed 0. Speed is
in CPU time, so that a busy machine does not blur it. Exits 1 if a figure misses its target.
"""

import argparse
import os
import sys
import time
from random import Random

import numpy as np

from dicecup import Rules, bots, coach
from dicecup.bots.arena import deal, run_arena
from dicecup.bots.referee import play_round

SPARRING = ("credulous", "bluffer", "doubter")

# Preset, seats, rival, rounds, and the most that `expert` may lose. Where no figure is set, its
# whole interval must lie below a fair share.
MATCHES = [
    ("raven", 2, "odds", 1000, 0.4),
    ("dahua", 4, "odds", 20_000, 0.12),
    ("dahua", 2, "odds", 1000, None),
    ("dahua", 6, "odds", 1500, None),
    ("dahua", 12, "odds", 1500, None),
    ("dudo", 2, "odds", 600, None),
    ("dudo", 4, "odds", 1000, None),
    *(("raven", 2, rival, 600, None) for rival in ("rookie", *SPARRING)),
    *(("dahua", 4, rival, 2000, None) for rival in ("rookie", *SPARRING)),
]

TABLES = [
    (Rules.preset("raven"), 2),
    (Rules.preset("dahua", dice=10), 2),
    (Rules.preset("dahua"), 4),
    (Rules.preset("dahua"), 12),
    (Rules.preset("dahua", dice=10, fei="double", cut_in=True), 12),
]
MOST_BOT_MS = 50
MOST_COACH_MS = 200


def strength(jobs):
    missed = False
    print("Rules  Seats  Against     Rounds  expert loses  95% interval    Fair")
    for preset, seats, rival, rounds, most in MATCHES:
        names = ["expert", *[rival] * (seats - 1)]
        result = run_arena(names, Rules.preset(preset), rounds, processes=jobs)[0]
        low, high = result.interval
        miss = result.loss_rate > most if most else high >= 1 / seats
        missed |= miss
        print(
            f"{preset:6} {seats:5}  {rival:10} {result.rounds:7} {result.loss_rate:13.1%}"
            f"  {low:5.1%} - {high:5.1%} {1 / seats:6.1%}{'  MISSED' * miss}",
            flush=True,
        )
    return missed


class Timed:
    def __init__(self, bot):
        self.bot, self.views, self.seconds = bot, [], []

    def policy(self, view):
        start = time.process_time()
        policy = self.bot.policy(view)
        self.seconds.append(time.process_time() - start)
        self.views.append(view)
        return policy


def speed(decisions):
    missed = False
    print(f"{'Milliseconds':48} Median     99%")
    for rules, seats in TABLES:
        table = " ".join([f"{seats} at {rules.name}", *rules.house_rules])
        for name in bots.NAMES[1:]:
            rng, timed = Random(0), Timed(bots.load(name))
            while len(timed.views) < decisions:
                play_round(deal(rules, seats, rng), [timed] * seats, rng)
            missed |= report(f"{name:7} {table}", timed.seconds, MOST_BOT_MS)
        seconds = []
        for view in [view for view in timed.views if view.turn == view.seat][: decisions // 3]:
            start = time.process_time()
            coach.advise(view)
            seconds.append(time.process_time() - start)
        missed |= report(f"advise  {table}", seconds, MOST_COACH_MS)
    return missed


def report(label, seconds, most):
    median, worst = 1000 * np.percentile(seconds, [50, 99])
    print(f"{label:48} {median:6.1f} {worst:7.1f}{'  MISSED' * bool(worst > most)}", flush=True)
    return bool(worst > most)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=["strength", "speed"])
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--decisions", type=int, default=400, help="timed, per bot and table")
    options = parser.parse_args()
    weak = options.part != "speed" and strength(options.jobs)
    slow = options.part != "strength" and speed(options.decisions)
    return weak or slow


if __name__ == "__main__":
    sys.exit(main())
