"""A rating with the luck taken out: what a player's calls give away in a round to strong play."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import log, sqrt
from typing import TypedDict

from dicecup.coach.advice import swing
from dicecup.coach.wording import amount, percent
from dicecup.game.bidding import Bidding
from dicecup.game.rules import Rules
from dicecup.study.decisions import StudiedRound
from dicecup.words import Message, sentences

PERFECT = 2000
FEWEST_CALLS = 300  # with fewer, the levels too often come out in the wrong order

_HALVING = 0.075  # the loss that halves the rating: about Easy's in a Raven match
_MOSTLY_DUELS = 0.55  # as the share of rounds that strong play wins against itself
_Z = 1.96  # a 95% interval
_UNSEEN_LOSS = 0.4  # one imagined blunder widens the interval, so a clean run is not certain


class Rating(TypedDict):
    rating: int
    give_or_take: int
    calls: int
    # What to expect against strong play, at tables like those played at:
    share: float  # of rounds won
    even: float  # the share that strong play itself wins
    margin: float  # a round


def round_sums(studied: StudiedRound) -> dict[str, float]:
    """Return what one round adds to the sums that a rating is made from."""
    round_, players = studied.round, studied.round.bidding.ladder.players
    rated = [each for each in studied.decisions if not each.hinted]
    cost = sum(each.cost for each in rated)
    loss = cost / swing(Bidding.start(round_.rules, round_.bidding.dice))
    # With stakes a poor call may win more often than a good one, so chances are counted apart.
    gained = sum(each.chance_gained for each in rated) if round_.rules.max_stake > 1 else -loss
    return {
        "rounds": 1,
        "duels": players == 2,
        "calls": len(rated),
        "helped": sum(move.seat == studied.seat for move in round_.moves) - len(rated),
        "loss": loss,
        "loss*loss": loss * loss,
        "margin.lost": cost,
        "chance.even": 1 - 1 / players,
        "chance.gained" if gained > 0 else "chance.lost": abs(gained),
    }


def rating(sums: Mapping[str, float]) -> Rating | None:
    """Return the rating for these sums, or None with too few calls."""
    total = defaultdict(float, sums)
    calls, played = total["calls"], max(total["rounds"], 1)
    if calls < FEWEST_CALLS:
        return None
    rounds = played * calls / (calls + total["helped"])  # the part that was the player's own
    scatter = max(total["loss*loss"] - total["loss"] ** 2 / played, 0)
    error = sqrt(scatter + _UNSEEN_LOSS**2) / rounds
    value = PERFECT * 0.5 ** (total["loss"] / rounds / _HALVING)
    spread = _Z * error * value * log(2) / _HALVING
    even = min(total["chance.even"] / played, 1)
    share = even + (total["chance.gained"] - total["chance.lost"]) / rounds
    return {
        "rating": round(value),
        "give_or_take": min(max(10 * round(spread / 10), 10), PERFECT // 2),
        "calls": round(calls),
        "share": round(min(max(share, 0), even), 3),
        "even": round(even, 3),
        "margin": round(-total["margin.lost"] / rounds, 3) + 0.0,
    }


def meaning(rules: Rules, rated: Rating) -> Message:
    """Say what a rating comes to against strong play."""
    behind = amount(rules, round(-100 * rated["margin"]))
    if rated["even"] > _MOSTLY_DUELS:  # at larger tables the share is too rough to promise
        return Message("study.rating.cost", amount=behind)
    shares = {"share": percent(rated["share"]), "even": percent(rated["even"])}
    rounds = Message("study.rating.means", **shares)
    if rules.max_stake == 1 or rated["margin"] > -0.01:
        return rounds
    return sentences(rounds, Message("study.rating.stakes", amount=behind))


def levels(preset: str, sums: Mapping[str, float]) -> dict[str, int]:
    """Return each level's rating by its bot's name, weakest first, at tables like the sums' own.

    Counting the odds goes much further against one opponent than against several.
    """
    duels = min(sums.get("duels", 0) / sums["rounds"], 1) if sums.get("rounds") else 1
    two, more = (_fitted()[preset][size] for size in ("two", "more"))
    return {bot: 10 * round(two[bot] ** duels * more[bot] ** (1 - duels) / 10) for bot in two}


@cache
def _fitted() -> dict[str, dict[str, dict[str, int]]]:
    """Return the levels' ratings by preset and by table size. `fit.py` measures them."""
    return dict(json.loads((files(__package__) / "levels.json").read_bytes()))
