"""How far to trust the coach: whom it flags, whether its chances come true, and how fast it is.

python -m benchmarks.coach flags|chances|tips|speed [ROUNDS]
"""

import sys
import time
from collections import defaultdict
from itertools import islice
from random import Random
from statistics import fmean, median, stdev

from dicecup import Game, Rules, bots, coach
from dicecup.bots.panel import PANEL
from dicecup.bots.playing import play_round
from dicecup.bots.registry import load_any
from dicecup.coach.advice import Analysis
from dicecup.coach.reasons import assumption
from dicecup.coach.wording import is_bluff
from dicecup.study.decisions import study

TABLES = (("raven", 2), ("dahua", 2), ("dahua", 4))
BAR_ROUNDS = 20  # in a game of bar dice, which has no end of its own
WELL_FILLED = 200  # calls in a band; with fewer, chance alone often makes a gap of 8 points


class Book:
    """Master with no memory: the book where there is one, and Hard elsewhere."""

    def policy(self, view):
        return bots.load("master").policy(type(view)(view.seat, view.hand, view.bidding))


class Pupil:
    """Plays each hint, or its tip if it has one and `tips` is set."""

    def __init__(self, tips=False):
        self.tips, self.calls, self.tipped = tips, 0, 0

    def policy(self, view):
        hint = coach.hint(view)
        self.calls, self.tipped = self.calls + 1, self.tipped + bool(hint.tip)
        call = hint.tip.call if self.tips and hint.tip else hint.best
        return {call: 1.0} if call else {}


def games(preset, table, rounds, seed):
    """Yield whole games, played with their past, until they have `rounds` rounds in all."""
    rules = Rules.preset(preset, **({"tiebreak": "never"} if preset == "raven" else {}))
    own = {"book": Book, "pupil": Pupil}
    players = [own[p]() if p in own else load_any(p) if isinstance(p, str) else p for p in table]
    rng = Random(seed)
    while rounds > 0:
        game = Game.start(rules, [f"P{n}" for n in range(len(table))], rng.randrange(len(table)))
        while not game.finished and len(game.rounds) < BAR_ROUNDS:
            game = game.add(play_round(game.deal(rng), players, rng, past=game.rounds))
        rounds -= len(game.rounds)
        yield game


def flagged(preset, table, rounds):
    played = games(preset, table, rounds, f"flags {table}")
    calls = [each for g in played for studied in study(g.rounds, 0) for each in studied.decisions]
    return f"{fmean(each.flagged for each in calls):.1%}"


def flags(rounds=200):
    """Print the share of a player's calls that is flagged."""
    rivals = ("easy", "medium", *PANEL)
    for preset, seats in TABLES:
        print(f"{preset}, {seats} seats; against", *rivals)
        for player in ("book", "master", "pupil"):
            shares = (flagged(preset, [player, *[r] * (seats - 1)], rounds) for r in rivals)
            print(f"  {player:7}", *shares, flush=True)
        print("  against medium, hard, master")
        for player in ("easy", "medium", "hard"):
            tables = ([player, *[r] * (seats - 1)] for r in ("medium", "hard", "master"))
            print(f"  {player:7}", *(flagged(preset, t, 2 * rounds) for t in tables), flush=True)


class Promised:
    """Plays a hint, but for a share of first calls that it leaves to Easy. Notes each chance."""

    def __init__(self, rng):
        self.rng, self.promises = rng, []

    def policy(self, view):
        analysis = Analysis(view)
        call = analysis.best.call
        if not self.promises and self.rng.random() < 0.4:  # a review shows their chances too
            call = bots.choose(bots.load("easy"), view, self.rng)
        whom, chance = assumption(analysis).code, analysis.prices[call].win_chance
        self.promises.append((whom, is_bluff(analysis, call), chance))
        return {call: 1.0}


def chances(rounds=10_000):
    """Print how much more often than promised a call wins, against the player that it names."""
    for preset, seats in TABLES:
        rules, rng = Rules.preset(preset), Random(0)
        for rival, whom in ((Book(), "book"), (bots.load("hard"), "hard"))[seats > 2 :]:
            gaps = defaultdict(list)
            for _ in range(rounds):
                player, names = Promised(rng), [f"P{n}" for n in range(seats)]
                dealt = Game.start(rules, names, rng.randrange(seats)).deal(rng)
                outcome = play_round(dealt, [player, *[rival] * (seats - 1)], rng).outcome
                for named, bluff, chance in player.promises:
                    for kind in ("all", "bluffs")[: 1 + bluff] * named.endswith(whom):
                        band = min(int(10 * chance), 9)
                        gaps[kind, band].append((not outcome.penalties[0]) - chance)
            for kind in ("all", "bluffs"):
                bands = ((band, gaps[kind, band]) for band in range(10))
                found = [f"{b}0s {fmean(g):+.0%}" for b, g in bands if len(g) >= WELL_FILLED]
                print(f"{preset}, {seats} seats, against {whom}, {kind}:", *found, flush=True)


def tips(rounds=400):
    """Print how often a hint has a tip, and the margin of playing hints and of playing tips."""
    for preset, seats in TABLES:
        margins = defaultdict(list)
        for rival in ("book", *PANEL):
            for pupil in (Pupil(), Pupil(tips=True)):
                played = games(preset, [pupil, *[rival] * (seats - 1)], rounds, rival)
                won = [round_.outcome.margins[0] for game in played for round_ in game.rounds]
                margins[pupil.tips] += won * (rival != "book")
            print(f"{preset}, {seats} seats, {rival}: tips in {pupil.tipped / pupil.calls:.0%}")
        for follows, won in margins.items():
            margin = f"{fmean(won):+.2f} ± {1.96 * stdev(won) / len(won) ** 0.5:.2f}"
            print(f"  against the panel, playing {'tips' if follows else 'hints'}: {margin}")


def speed(matches=21):
    seconds, calls = [], []
    for game in islice(games("raven", ["master", "hard"], 10 * matches, 0), matches):
        start = time.process_time()
        coach.review(game)
        seconds.append(time.process_time() - start)
        calls.append(sum(len(round_.moves) for round_ in game.rounds))
    print(f"A Raven match of {median(calls)} calls: median {median(seconds):.2f} s of CPU")


if __name__ == "__main__":
    measure = {"flags": flags, "chances": chances, "tips": tips, "speed": speed}[sys.argv[1]]
    measure(*map(int, sys.argv[2:]))
