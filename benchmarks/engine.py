"""The engine's speed beside OpenSpiel's C++ `liars_dice`, and the command's start-up time.

    pip install open_spiel
    python benchmarks/engine.py

Both sides play uniformly random two-player rounds with six dice each, from the deal to the
result, through their public Python API. They take turns in short laps, timed in CPU seconds, so
that a busy machine slows both alike. Start-up is the fastest of as many runs, on the wall clock.
Exits 1 if a figure misses its target.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time

import pyspiel

from dicecup import Round, Rules, roll

LEAST_RATIO = 0.5
MOST_HELP_SECONDS = 0.3


def dicecup_rounds(rounds, rng):
    rules = Rules.preset("raven")
    losses = 0
    for _ in range(rounds):
        round_ = Round.start(rules, roll(rules, (6, 6), rng))
        while round_.turn is not None:
            round_ = round_.play(rng.choice(round_.legal_calls()))
        losses += round_.outcome.loser == 0
    return losses


def openspiel_rounds(rounds, rng):
    game = pyspiel.load_game("liars_dice", {"numdice": 6})
    losses = 0
    for _ in range(rounds):
        state = game.new_initial_state()
        # The dice are fair, so legal_actions serves for them too. It is OpenSpiel's fastest way.
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        losses += state.returns()[0] < 0
    return losses


def rounds_per_second(play, rounds, rng):
    start = time.process_time()
    play(rounds, rng)
    return rounds / (time.process_time() - start)


def help_seconds():
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "dicecup", "--help"], check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--laps", type=int, default=15)
    parser.add_argument("--rounds", type=int, default=5000, help="per lap and side")
    options = parser.parse_args()

    rng = random.Random(1)
    laps = [
        [
            rounds_per_second(play, options.rounds, rng)
            for play in (dicecup_rounds, openspiel_rounds)
        ]
        for _ in range(options.laps)
    ]
    ours, theirs = map(statistics.median, zip(*laps, strict=True))
    start_up = min(help_seconds() for _ in range(options.laps))
    print(f"Dicecup         {ours:8,.0f} rounds/s")
    print(f"OpenSpiel       {theirs:8,.0f} rounds/s")
    print(f"Ratio           {ours / theirs:8.2f} (target: at least {LEAST_RATIO})")
    print(f"dicecup --help  {start_up:8.2f} s (target: at most {MOST_HELP_SECONDS})")
    return ours / theirs < LEAST_RATIO or start_up > MOST_HELP_SECONDS


if __name__ == "__main__":
    sys.exit(main())
