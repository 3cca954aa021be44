"""A best response done the slow, plain way: every line of play, on the engine's rounds."""

from collections import Counter, defaultdict
from itertools import product

import numpy as np

from dicecup import Bidding, Round, View


def deals(dice):
    rolls = [tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice)]
    return {cup: ways / len(rolls) for cup, ways in Counter(rolls).items()}


def best_response(bot, rules, bot_opens, dice=None):
    """Return what seat 1 can win from the bot in seat 0. `dice` has the opener's cup first."""
    sizes = (dice or [rules.dice] * 2)[:: 1 if bot_opens else -1]
    bots_cups, cups = map(deals, sizes)

    def winnings(bidding, held):
        """For each of seat 1's cups. `held` is the chance that the bot got here with each cup."""
        if bidding.turn is None:
            paid = payoffs(bidding)
            return sum(p * paid[cup] for cup, p in held.items())
        if bidding.turn == 1:
            options = [winnings(bidding.play(call), held) for call in bidding.legal_calls()]
            return np.max(options, axis=0)
        by_call = defaultdict(dict)
        for cup, p in held.items():
            for call, chance in bot.policy(View(0, cup, bidding)).items():
                by_call[call][cup] = p * chance
        return sum(winnings(bidding.play(call), heard) for call, heard in by_call.items())

    endings = {}

    def payoffs(bidding):
        """For each cup of the bot's, and then each of seat 1's. Many biddings end alike."""
        ending = bidding.opened(), bidding.challenge
        if ending not in endings:
            endings[ending] = {
                cup: np.array([Round((cup, own), bidding).outcome.margins[1] for own in cups])
                for cup in bots_cups
            }
        return endings[ending]

    start = Bidding.start(rules, sizes, opener=0 if bot_opens else 1)
    return winnings(start, bots_cups) @ list(cups.values())
