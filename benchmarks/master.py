"""Master against Hard, as opponents, and against a baiter. The figures are in docs/strength.md.

python -m benchmarks.master matches|bar|returning|dudo [GAMES]
python -m benchmarks.master baiting [ROUNDS]  # needs the `train` extra
"""

import sys
from random import Random
from statistics import fmean

from dicecup import Game, Rules, bots
from dicecup.bots.evening import MarginEstimate, play_evening
from dicecup.bots.master import Master
from dicecup.bots.memory import Memory
from dicecup.bots.panel import PANEL
from dicecup.bots.playing import play_round
from dicecup.bots.registry import load_any
from dicecup.game.presets import RULE_SETS

RAVEN, DUDO = Rules.preset("raven", tiebreak="never"), Rules.preset("dudo")
BAR = {name: Rules.preset("dahua", **RULE_SETS["dahua"][name]) for name in ("sheet", "common")}
PLAYERS = {name: load_any(name) for name in ("easy", "medium", *PANEL)}
PLAYERS["guide"] = load_any("dicecup.study.guides:Guide")
SERIES = 10  # matches, for a player who keeps coming back


def wins_first_game(player, level, rules, rng):
    game = Game.start(rules, ["Player", "Bot"], rng.randrange(2))
    while not game.finished:
        game = game.add(play_round(game.deal(rng), [player, bots.load(level)], rng, game.rounds))
    return game.score.winners == (0,)


def wins_series(player, rng):
    """Yield whether the player wins each Raven match. Master's memory of them is carried on."""
    theirs = Memory("raven")
    for _ in range(SERIES):
        game, own = Game.start(RAVEN, ["Player", "Bot"], rng.randrange(2)), Memory("raven")
        while not game.finished:
            round_ = play_round(game.deal(rng), [player, Master().remembering([theirs, own])], rng)
            theirs = theirs.after(round_, 0, against_master=True)
            game, own = game.add(round_), own.after(round_, 1, against_master=False)
        yield game.score.winners == (0,)


def first_games(rules, games):
    """Print the share of first games that each player wins."""
    levels, shares = ("hard", "master"), []
    print("player", *levels)
    for name, player in PLAYERS.items():
        rng = Random(name)
        won = [[wins_first_game(player, b, rules, rng) for _ in range(games)] for b in levels]
        shares.append(list(map(fmean, won)))
        print(name, *(f"{share:.1%}" for share in shares[-1]), flush=True)
    print("mean", *(f"{fmean(column):.1%}" for column in zip(*shares, strict=True)))


def matches(games=1000):
    first_games(RAVEN, games)


def dudo(games=200):
    first_games(DUDO, games)


def returning(series=40):
    """Print the share of Raven matches that the players win, by how many they have played."""
    won = [
        list(wins_series(p, Random(f"{n} {name}")))
        for name, p in PLAYERS.items()
        for n in range(series)
    ]
    print(*(f"{fmean(column):.1%}" for column in zip(*won, strict=True)))


def bar(games=300):
    """Print each player's margin a round over ten rounds of heads-up bar dice."""
    for rule_set, rules in BAR.items():
        print(rule_set, "hard master")
        for name, player in PLAYERS.items():
            cells = []
            for level in ("hard", "master"):
                rng, table = Random(name), [player, bots.load(level)]
                played = (play_evening(lambda _, t=table: t, rules, rng, 10) for _ in range(games))
                means = [fmean(round_.outcome.margins[0] for round_ in each) for each in played]
                margin = MarginEstimate.of(means, 10)
                cells.append(f"{margin.mean:+.2f} ± {margin.error:.2f}")
            print(name, *cells, flush=True)


def baiting(rounds=16_000):
    """Print what a trained adversary wins from Master: alone, and as part of a baiter."""
    from dicecup.training.adversary import Effort, exploit, play

    for name, rules in {"raven": RAVEN, **BAR}.items():
        baited = exploit(Master(), rules, 2, Effort(steps=200, rounds=rounds))
        alone = play(baited.trained, Master(), rules, 2, rounds, Random(0))
        print(name, *(f"{m.mean:+.3f} ± {m.error:.3f}" for m in (alone, baited.margin)), flush=True)


if __name__ == "__main__":
    measure = {part.__name__: part for part in (matches, bar, returning, dudo, baiting)}[
        sys.argv[1]
    ]
    measure(*map(int, sys.argv[2:]))
