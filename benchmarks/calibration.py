"""Whether the coach keeps its promises, and whether its review tells players apart.

    python benchmarks/calibration.py          # every part
    python benchmarks/calibration.py raven    # or dahua, or skill

One seat always makes the coach's top call. Every winning chance that it is promised on the way is
put in a band of ten points, and compared with how often the round was then won. Exits 1 if a
well-filled band is off by more than 5 points, or if the review ranks the bots wrongly.
"""

import argparse
import sys
from collections import defaultdict
from random import Random
from statistics import fmean

from dicecup import Round, Rules, bots, coach, roll
from dicecup.bots.referee import play_round
from dicecup.coach.luck import luck

TABLES = {"raven": ["master"], "dahua": ["expert"] * 3}
MOST_GAP = 0.05
WELL_FILLED = 400  # with fewer, chance alone often makes a gap of 5 points


class Pupil:
    def __init__(self):
        self.promises = []

    def policy(self, view):
        best = coach.advise(view)[0]
        self.promises.append(best.win_chance)
        return {best.call: 1.0}


def play(rules, players, number, rng):
    hands = roll(rules, [rules.dice] * len(players), rng)
    return play_round(Round.start(rules, hands, number % len(players)), players, rng)


def calibrate(preset, rounds, seed):
    rules, rivals, rng = Rules.preset(preset), TABLES[preset], Random(seed)
    bands, by_luck, wins = defaultdict(list), defaultdict(list), 0
    for number in range(rounds):
        pupil = Pupil()
        round_ = play(rules, [pupil, *map(bots.load, rivals)], number, rng)
        won = round_.outcome.loser != 0
        wins += won
        for promise in pupil.promises:
            bands[min(int(promise * 10), 9)].append((promise, won))
        dealt = luck(round_)[0]
        by_luck[dealt > 0].append((dealt, won))

    print(f"{preset}, against {', '.join(rivals)}: won {wins / rounds:.1%} of {rounds} rounds")
    print("Band      Calls  Promised    Real     Gap")
    missed = False
    for band, calls in sorted(bands.items()):
        promised, real = map(fmean, zip(*calls, strict=True))
        filled = len(calls) >= WELL_FILLED
        miss = filled and abs(real - promised) > MOST_GAP
        missed |= miss
        note = "  MISSED" if miss else "" if filled else "  (thin)"
        print(
            f"{10 * band:2}-{10 * band + 10:3}% {len(calls):7} {promised:9.1%} {real:7.1%}"
            f" {100 * (real - promised):+7.1f}{note}"
        )
    good, bad = ([fmean(x) for x in zip(*by_luck[side], strict=True)] for side in (True, False))
    said, real = 100 * (good[0] - bad[0]), 100 * (good[1] - bad[1])
    print(f"Lucky deals over unlucky ones: {said:.1f} points said, {real:.1f} real\n", flush=True)
    return missed


def rank(rounds, seed):
    """Each bot takes one seat against the usual rivals, and is reviewed on the same deals."""
    missed = False
    print("Points given away a round   random    odds  expert")
    for preset, rivals in TABLES.items():
        rules, given = Rules.preset(preset), []
        for name in ("random", "odds", "expert"):
            players, total = [bots.load(name) for name in (name, *rivals)], 0.0
            for number in range(rounds):
                round_ = play(rules, players, number, Random(f"{seed}/{number}"))
                for move, (seat, call) in enumerate(round_.moves):
                    if seat == 0:
                        total += coach.grade(coach.view_before(round_, move), call).given_away
            given.append(100 * total / rounds)
        miss = not given[0] > given[1] > given[2]
        missed |= miss
        print(f"{preset:26}", *(f"{x:7.1f}" for x in given), "MISSED" * miss, flush=True)
    return missed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=[*TABLES, "skill"])
    parser.add_argument("--rounds", type=int, default=4000, help="a tenth as many for skill")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    missed = False
    for preset in TABLES:
        if options.part in (None, preset):
            missed |= calibrate(preset, options.rounds, options.seed)
    if options.part in (None, "skill"):
        missed |= rank(options.rounds // 10, options.seed)
    return missed


if __name__ == "__main__":
    sys.exit(main())
