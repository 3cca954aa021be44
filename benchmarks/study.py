"""Whether the rating and "How you play" find what they should, and what a temperament costs.

python benchmarks/study.py rating|habits|characters [TRIALS]
"""

import sys
from itertools import islice
from statistics import fmean, stdev

from dicecup import Rules, bots
from dicecup.bots.characters import CAST, in_character
from dicecup.bots.registry import load_any
from dicecup.study import fit, progress, rating
from dicecup.study.decisions import decisions
from dicecup.study.selfplay import rounds_between

TABLES = (("raven", 2), ("dahua", 2), ("dahua", 4))


def ratings(trials=10):
    """Rate each level over 50 rounds, on deals that levels.json was not fitted to."""
    for preset, seats in TABLES:
        ordered, found = 0, {level: [] for level in ("easy", "medium", "hard")}
        for trial in range(trials):
            others = [("medium", "hard")[trial % 2]] * (seats - 1)
            for level, rated in found.items():
                sums = fit.sums_played(preset, [level, *others], 50, f"trial {trial} {level}")
                rated.append(rating.rating(sums))
            easy, medium, hard = (rated[-1]["rating"] for rated in found.values())
            ordered += easy < medium < hard
        print(f"{preset}, {seats} seats: in order {ordered} of {trials} times")
        for level, rated in found.items():
            values, spread = [r["rating"] for r in rated], fmean(r["give_or_take"] for r in rated)
            seen = f"{fmean(values):.0f} ± {1.96 * stdev(values):.0f}"
            print(f"  {level:7} {seen}; it says ± {spread:.0f}", flush=True)


def habits(trials=2):
    """Print the leanings found after 200 rounds against Hard, the costliest first."""
    for preset, seats in TABLES:
        for name in ("bluffer", "credulous", "doubter"):
            table = [load_any(name)] + [bots.load("hard")] * (seats - 1)
            for trial in range(trials):
                rounds = islice(rounds_between(Rules.preset(preset), table, f"trial {trial}"), 200)
                sums = progress.sums_of(decisions(rounds, 0))
                found = sorted(progress.report(preset, [sums])["habits"], key=lambda h: -h["cost"])
                named = [f"{h['name']} {h['leaning']} {h['cost']}" for h in found if h["leaning"]]
                print(f"{preset}, {seats} seats, {name}: {', '.join(named)}", flush=True)


def characters(rounds=500):
    """Print the margin of each character at a level, against the plain level below it."""
    for preset, seats in TABLES:
        for level, below in (("medium", "easy"), ("hard", "medium")):
            margins = {}
            for character in (None, *CAST):
                table = [in_character(level, character)] + [bots.load(below)] * (seats - 1)
                played = islice(rounds_between(Rules.preset(preset), table, 17), rounds)
                margins[character] = round(fmean(r.outcome.margins[0] for r in played), 2)
            print(f"{preset}, {seats} seats, {level} against {below}: {margins}", flush=True)


if __name__ == "__main__":
    measure = {"rating": ratings, "habits": habits, "characters": characters}[sys.argv[1]]
    measure(*map(int, sys.argv[2:]))
