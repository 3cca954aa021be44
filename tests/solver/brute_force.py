"""A best response done the slow, plain way: every line of play, on the engine's rounds."""

from collections import Counter, defaultdict
from itertools import product

import numpy as np

from dicecup import Bidding, Round, View


def best_response(bot, rules, bot_opens):
    """Return what seat 1 can win from the bot in seat 0."""
    rolls = [tuple(sorted(roll)) for roll in product(range(1, 7), repeat=rules.dice)]
    cups = {cup: ways / len(rolls) for cup, ways in Counter(rolls).items()}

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
                for cup in cups
            }
        return endings[ending]

    start = Bidding.start(rules, [rules.dice] * 2, opener=0 if bot_opens else 1)
    return winnings(start, cups) @ list(cups.values())
