"""Seeded rounds between bots, dealt as whole games deal them."""

from collections.abc import Iterator, Sequence
from random import Random

from dicecup.bots.base import Bot
from dicecup.bots.playing import play_round
from dicecup.game.dealing import roll
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.score import Score


def rounds_between(rules: Rules, bots: Sequence[Bot], seed: int | str) -> Iterator[Round]:
    """Yield rounds without end. A new game starts once seat 0 is out, so it plays in them all."""
    cups, calls = Random(f"cups {seed}"), Random(f"calls {seed}")
    while True:
        score = Score.start(rules, len(bots), cups.randrange(len(bots)))
        while not (score.finished or score.tiebreak_due) and score.dice()[0]:
            round_ = play_round(score.deal(roll(rules, score.dice(), cups)), bots, calls)
            score = score.after(round_)
            yield round_
