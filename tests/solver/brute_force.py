"""A best response done the slow, plain way: one adversary cup at a time, on the engine's rounds."""

from collections import Counter, defaultdict
from itertools import product

from dicecup import Round


def best_response(bot, rules, bot_opens):
    rolls = [tuple(sorted(roll)) for roll in product(range(1, 7), repeat=rules.dice)]
    cups = {cup: ways / len(rolls) for cup, ways in Counter(rolls).items()}
    total = 0
    for own, chance in cups.items():
        opener = 0 if bot_opens else 1
        worlds = [(Round.start(rules, [cup, own], opener), p) for cup, p in cups.items()]
        total += chance * winnings(bot, worlds)
    return total


def winnings(bot, worlds):
    """Of seat 1, over weighted rounds that it cannot tell apart."""
    first = worlds[0][0]
    if first.outcome:
        return sum(p * r.outcome.stake * (1 if r.outcome.loser == 0 else -1) for r, p in worlds)
    if first.turn == 1:
        return max(
            winnings(bot, [(round_.play(call), p) for round_, p in worlds])
            for call in first.legal_calls()
        )
    by_call = defaultdict(list)
    for round_, p in worlds:
        for call, chance in bot.policy(round_.view(0)).items():
            by_call[call].append((round_.play(call), p * chance))
    return sum(winnings(bot, heard) for heard in by_call.values())
