"""The solver beside OpenSpiel's C++ CFR+, and how quickly `master` and the coach use the book.

    pip install open_spiel ".[solver]"
    python benchmarks/solver.py

Both solve OpenSpiel's `liars_dice`, one die each, to an exploitability of 0.001. Ours is timed
from start to proven book, after a run that compiles it. OpenSpiel is timed for its iterations
alone, without the checks. Times are CPU seconds. Exits 1 if a figure misses its target.
"""

import sys
import time
from random import Random

import pyspiel

from dicecup import Round, Rules, bots, coach, roll
from dicecup.book import library
from dicecup.solver.solving import solve

TARGET = 0.001
LEAST_RATIO = 100
MOST_SECONDS = {"loading the book": 1, "master's slowest call": 0.05, "slowest hint": 0.2}


def timed(function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    return time.process_time() - start, result


def race():
    rules = Rules.preset("raven", dice=1, wilds="always", ones_rank="high")
    solve(rules, 0.1)
    ours, solution = timed(solve, rules, TARGET)
    reached = solution.bounds.exploitability
    print(f"Dicecup    {ours:7.3f} s  {solution.iterations} iterations to {reached:.5f}")

    game = pyspiel.load_game("liars_dice")
    solver = pyspiel.CFRPlusSolver(game)
    theirs, iterations, reached = 0, 0, 1
    while reached > TARGET:
        theirs += timed(solver.evaluate_and_update_policy)[0]
        iterations += 1
        if iterations % 5 == 0:
            reached = pyspiel.exploitability(game, solver.average_policy())
    print(f"OpenSpiel  {theirs:7.3f} s  {iterations} iterations to {reached:.5f}")
    print(f"{theirs / ours:.0f} times faster (target: {LEAST_RATIO})")
    return theirs / ours >= LEAST_RATIO


def use_of_the_book():
    rules, master, rng = Rules.preset("raven"), bots.load("master"), Random(0)
    loading, _ = timed(library.load, library.file_for(rules, (6, 6)))
    calls, hints = [], []
    for number in range(500):
        round_ = Round.start(rules, roll(rules, (6, 6), rng), number % 2)
        while round_.turn is not None:
            view = round_.view(round_.turn)
            hints.append(timed(coach.hint, view)[0])
            seconds, call = timed(bots.choose, master, view, rng)
            calls.append(seconds)
            strays = round_.turn and rng.random() < 0.3
            round_ = round_.play(rng.choice(round_.legal_calls()[:12]) if strays else call)
    measured = dict(zip(MOST_SECONDS, (loading, max(calls), max(hints)), strict=True))
    for name, seconds in measured.items():
        print(f"{name}: {seconds * 1000:.1f} ms (target: {MOST_SECONDS[name] * 1000:.0f})")
    return all(seconds <= MOST_SECONDS[name] for name, seconds in measured.items())


if __name__ == "__main__":
    sys.exit(not all([use_of_the_book(), race()]))
