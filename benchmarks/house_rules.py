"""How often Hard wins a whole game against Medium, under the rules that it was not trained on.

python benchmarks/house_rules.py [GAMES]
"""

import sys
from math import sqrt
from random import Random

from dicecup import Rules, bots
from dicecup.bots.playing import play_round
from dicecup.game.dealing import roll
from dicecup.game.presets import RULE_SETS
from dicecup.game.score import Score

SPOT_ON = RULE_SETS["classic"]["spot_on"]
TABLES = {
    "Classic": Rules.preset("classic"),
    "Classic, `opening=players`": Rules.preset("classic", opening="players"),
    "Classic, Two lives": Rules.preset("classic", lives=2),
    "Classic, Spot on": Rules.preset("classic", **SPOT_ON),
    "Dudo, Spot on": Rules.preset("dudo", **SPOT_ON),
    "Bar dice, `opening=players`, 10 rounds": Rules.preset(
        "dahua", opening="players", round_limit=10
    ),
}


def share_won(rules, table, games):
    """Return the first seat's share of the wins, and half of its 95% interval."""
    rng, won = Random(1), 0
    for game in range(games):
        score = Score.start(rules, len(table), game % len(table))
        while not score.finished:
            dealt = score.deal(roll(rules, score.dice(), rng))
            score = score.after(play_round(dealt, table, rng))
        won += (0 in score.winners) / len(score.winners)
    share = won / games
    return share, 1.96 * sqrt(share * (1 - share) / games)


def main(games=1500):
    hard, medium = bots.load("hard"), bots.load("medium")
    print(
        "| Rules | Against one Medium (even is 50%) | Against three (even is 25%) |\n|---|---|---|"
    )
    for name, rules in TABLES.items():
        shares = (share_won(rules, [hard, *[medium] * others], games) for others in (1, 3))
        print(f"| {name} |", *(f"{100 * p:.0f}% ± {100 * d:.0f} |" for p, d in shares), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
