"""Games for the tests to study."""

from itertools import islice
from math import ceil

from dicecup import Game, Player, Rules
from dicecup.bots.registry import load_any
from dicecup.study import progress, rating
from dicecup.study.decisions import study
from dicecup.study.selfplay import rounds_between


def played(preset, table, rounds, seed=1):
    bots = [load_any(name) for name in table]
    return list(islice(rounds_between(Rules.preset(preset), bots, seed), rounds))


def sums(rounds, seat=0):
    return progress.sums_of(study(rounds, seat))


def rated(game_sums):
    """Return the same game often enough for a rating."""
    return [game_sums] * ceil(rating.FEWEST_CALLS / game_sums["calls"])


def blunders(rounds, names=("Ann", "Bo"), by="player", **more):
    """Ann challenges a bid that her own cup proves, every round."""
    players = [Player(name) if isinstance(name, str) else name for name in names]
    game = Game.start(Rules.preset("dahua"), players, **more)
    for _ in range(rounds):
        round_ = game.score.deal([(1, 5, 5, 5, 6), (2, 3, 3, 4, 6)])
        game = game.add(round_.play("3x2", by=by).play("3x5").play("challenge", by=by))
    return game
