"""The exact chance that a bid is true, if the other cups are taken to be random."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod

from dicecup.game.calls import FACES, Bid
from dicecup.game.counting import count_cup
from dicecup.game.dealing import Cup, must_reroll
from dicecup.game.round import View
from dicecup.game.rules import Rules


def chance_true(view: View, bid: Bid) -> Fraction:
    """Return the chance that the standing bid or a raise is true. No bid counts as evidence."""
    rolls = unseen_rolls(view, bid)
    missing = max(bid.count - held(view, bid), 0)
    return Fraction(rolls[missing] if missing < len(rolls) else 0, rolls[0])


def chance_exact(view: View, bid: Bid) -> Fraction:
    """Return the chance that the cups hold just what a bid claims."""
    return chance_true(view, bid) - chance_true(view, replace(bid, count=bid.count + 1))


def unseen_rolls(view: View, bid: Bid) -> tuple[int, ...]:
    """Return, for each n from 0, how many rolls of the other cups add at least n to `bid`."""
    others = list(view.bidding.dice)
    del others[view.seat]
    wild = view.bidding.wild_after(bid) and bid.face != 1
    return _rolls_reaching(counting_rules(view.rules), tuple(sorted(others)), wild)


def held(view: View, bid: Bid) -> int:
    """Return how many dice the seat's own cup adds to `bid`."""
    return count_cup(view.rules, view.hand, bid.face, view.bidding.wild_after(bid))


def proved(view: View) -> bool:
    """Return whether the seat's own cup makes the standing bid true."""
    return view.bid is not None and held(view, view.bid) >= view.bid.count


@lru_cache(maxsize=256)
def counting_rules(rules: Rules) -> Rules:
    """Return only the settings that affect rolling and counting, so that tables share caches."""
    return Rules("dahua", five_alike=rules.five_alike, all_different=rules.all_different)


@lru_cache(maxsize=64)
def every_cup(rules: Rules, dice: int) -> dict[Cup, int]:
    """Return each cup that can be dealt, with the number of rolls that give it."""
    return {
        cup: factorial(dice) // prod(map(factorial, Counter(cup).values()))
        for cup in combinations_with_replacement(FACES, dice)
        if not must_reroll(rules, cup)
    }


@lru_cache(maxsize=128)
def rolls_by_count(rules: Rules, dice: int, wild: bool) -> Counter[int]:
    """Return how many rolls of one cup add each count to a bid."""
    rolls: Counter[int] = Counter()
    for cup, ways in every_cup(rules, dice).items():
        rolls[count_cup(rules, cup, 6, wild)] += ways  # one face is as likely as another
    return rolls


@lru_cache(maxsize=4096)
def _rolls_reaching(rules: Rules, cups: tuple[int, ...], wild: bool) -> tuple[int, ...]:
    totals = Counter({0: 1})
    for dice in cups:
        before, totals = totals, Counter()
        for count, ways in rolls_by_count(rules, dice, wild).items():
            for total, rolls in before.items():
                totals[total + count] += rolls * ways
    return tuple(accumulate(totals[count] for count in range(max(totals), -1, -1)))[::-1]
