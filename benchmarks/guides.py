"""What the strategy guides win, and what each of their rules of thumb is worth.

python benchmarks/guides.py [ROUNDS [PRESET ...]]
"""

import sys
from collections import defaultdict
from functools import cache
from itertools import islice
from statistics import fmean, stdev

import numpy as np

from dicecup import Rules, bots
from dicecup.book.duel import OPENER, SECOND, START
from dicecup.bots.master import Master
from dicecup.bots.panel import PANEL
from dicecup.game.calls import Challenge
from dicecup.game.round import View
from dicecup.study.guides import RULES_OF_THUMB, Guide
from dicecup.study.selfplay import rounds_between

TABLES = {"raven": (2,), "dahua": (2, 4), "dudo": (2, 4), "classic": (2, 4)}


def against_book(book, guide, rarest=0.0):
    """Return the guide's share of rounds won and its margin, as opener and as second.

    It follows every bidding, with the guide's cups that lead there and the chance of each of the
    book's. A bidding less likely than `rarest` is not followed, and counts as the worst loss.
    """
    duel, chances, answers = book.duel, cache(book.chances), cache(book.answers)
    dealt = duel.chance[OPENER]

    def showdown(cups, theirs, wins, stake):
        won, played = dealt[cups] @ wins[cups], dealt[cups].sum() * theirs.sum()
        return np.array([won, stake * (2 * won - played)])

    def guide_calls(bidding, rung, positions, cups, theirs):
        callers, total = defaultdict(list), np.zeros(2)
        for cup in cups:
            [call] = guide.policy(View(bidding.turn, duel.cups[cup], bidding))
            callers[call].append(cup)
        for call, alike in callers.items():
            if isinstance(call, Challenge):
                false = theirs.sum() - duel.chance_true(rung, theirs)
                total += showdown(alike, theirs, false, call.stake)
            else:
                move = duel.raises[rung][call]
                total += book_calls(bidding.play(call), move, positions.get(move), alike, theirs)
        return total

    def book_calls(bidding, rung, position, cups, theirs):
        total, mine = np.zeros(2), dealt[cups].sum()
        for move, chance in chances(position, rung).items():
            call, callers = duel.call(move), theirs * chance
            if isinstance(call, Challenge):
                total += showdown(cups, callers, duel.chance_true(rung, callers), call.stake)
            elif mine * callers.sum() > rarest:
                positions = answers(position, move)
                total += guide_calls(bidding.play(call), move, positions, cups, callers)
            else:
                total[1] -= book.rules.max_stake * mine * callers.sum()
        return total

    start, cups = duel.biddings[START], list(range(len(duel.cups)))
    return (
        guide_calls(start, START, answers(SECOND, START), cups, dealt),
        book_calls(start, START, OPENER, cups, dealt),
    )


def print_against_book(preset, book):
    print(f"{preset}, against the book, exactly: rounds won (opening, second) and margin")
    guides = {f"without {rule}": Guide(without=[rule]) for rule in RULES_OF_THUMB[preset]}
    for name, guide in {"every rule": Guide(), **guides}.items():
        opening, second = against_book(book, guide)
        won, margin = (opening + second) / 2
        print(f"  {name:18} {won:.1%} ({opening[0]:.1%}, {second[0]:.1%}) {margin:+.3f}")


def print_book_habits(book):
    """Print what the book opens with, and how it opens by the number of ones in its cup."""
    duel, openings = book.duel, book.chances(OPENER, START)
    dealt = duel.chance[OPENER]
    print("  the book opens: of all cups; of those with 0, 1, 2 and 3 ones")
    groups = [dealt, *(dealt * (duel.faces[:, 0] == ones) for ones in range(4))]
    for move, chance in openings.items():
        if chance @ dealt >= 0.005:
            shares = (f"{chance @ cups / cups.sum():4.0%}" for cups in groups)
            print(f"    {duel.call(move)!s:6}", *shares)


def margin(preset, seats, guide, other, rounds):
    table = [guide] + [other] * (seats - 1)
    played = islice(rounds_between(Rules.preset(preset), table, seed=17), rounds)
    margins = [round_.outcome.margins[0] for round_ in played]
    return f"{fmean(margins):+.2f} ± {1.96 * stdev(margins) / rounds**0.5:.2f}"


def main(rounds=1500, presets=TABLES):
    for preset in presets:
        if book := Master().book_for(Rules.preset(preset)):
            print_against_book(preset, book)
            print_book_habits(book)
        others = {level: bots.load(level) for level in ("easy", "medium", "hard")}
        if preset == "raven":
            others |= {name: habit() for name, habit in PANEL.items()}
        for seats in TABLES[preset]:
            print(f"{preset}, {seats} seats")
            for name, other in others.items():
                print(f"  against {name:10}", margin(preset, seats, Guide(), other, rounds))
            for rule in RULES_OF_THUMB[preset]:
                without = margin(preset, seats, Guide(without=[rule]), others["medium"], rounds)
                print(f"  without {rule:10}", without, flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]), presets=sys.argv[2:] or TABLES)
