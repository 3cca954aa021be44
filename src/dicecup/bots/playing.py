"""Play rounds and whole games out between bots."""

from collections.abc import Sequence
from random import Random

from dicecup.bots.base import Bot, choose
from dicecup.game.errors import BadDeal
from dicecup.game.game import Game
from dicecup.game.round import Round

TALLY_ROUNDS = 50  # the length of a game whose rules set no limit
LONGEST_TIEBREAK = 200  # rounds: two bots that each win whenever they open would never end one


def play_round(
    round_: Round, bots: Sequence[Bot], rng: Random, past: Sequence[Round] = ()
) -> Round:
    """Return the round played to its reveal, with a bot for each seat."""
    if len(bots) != len(round_.hands):
        raise BadDeal("bot_for_each_seat", seats=len(round_.hands), bots=len(bots))
    while round_.turn is not None:
        for seat in round_.bidding.callers():
            if call := choose(bots[seat], round_.view(seat, past), rng):
                round_ = round_.play(call, seat)
                break
    return round_


def play_game(game: Game, bots: Sequence[Bot], rng: Random, *, dice: Random | None = None) -> Game:
    """Return the game played to its end. `rng` draws the calls, and the dice unless `dice` does."""
    rules, extra = game.rules, 0
    endless = rules.scorer.drop_in and not (rules.round_limit or rules.penalty_limit)
    while not game.finished and extra < LONGEST_TIEBREAK:
        if endless and len(game.rounds) >= TALLY_ROUNDS:
            return game.stop()
        if game.score.tiebreak_due:
            game = game.answer_tiebreak([True, True])
        extra += game.score.in_tiebreak
        game = game.add(play_round(game.deal(dice or rng), bots, rng, game.rounds))
    return game
