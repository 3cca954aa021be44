"""Many tables as arrays. Which bids may follow which, and what a cup counts, come from the engine.

A *way* is a face and whether wild ones count for it: `2 * (face - 1) + wild`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicecup.game.bidding import Bidding
from dicecup.game.calls import FACES, Bid
from dicecup.game.counting import count_cup
from dicecup.game.ladder import Ladder
from dicecup.game.rules import Rules
from dicecup.odds.chances import counting_rules, every_cup

SEATS, WAYS = 12, 12
RECALL = 32  # the latest bids of a round that are kept
CLOSED = 127  # as a least count: there is no such bid
NOBODY = -1

_SMALL = np.int8
_SETTINGS = ("max_stake", "cut_in", "cut_in_double", "serial", "surrender", "wide_miss")

TableRecord: TypeAlias = Any  # one record of `TABLE`

TABLE = np.dtype(
    [
        # The same in every round.
        *[(name, _SMALL) for name in _SETTINGS],
        ("redoubles", _SMALL),
        ("exact", np.bool_),
        ("others_lose", np.bool_),
        ("palifico", np.bool_),
        ("first_direction", _SMALL),
        ("opener", _SMALL),
        ("players", _SMALL),
        ("dice", _SMALL, SEATS),
        ("dice_in_play", _SMALL),
        ("ladder", np.int32),  # its first row of `Tables.ladders`
        ("cups", np.int32, (SEATS, 2)),  # each seat's span of `Tables.cups`
        # The round.
        ("cup", np.int32, SEATS),
        ("held", _SMALL, (SEATS, WAYS)),
        ("turn", _SMALL),  # NOBODY after the reveal
        ("direction", _SMALL),
        ("bids", _SMALL),
        ("bid_seat", _SMALL, RECALL),
        ("bid_way", _SMALL, RECALL),
        ("bid_count", _SMALL, RECALL),
        ("bid_jump", _SMALL, RECALL),  # how far over the least count
        ("least", _SMALL, WAYS),
        ("least_reverse", _SMALL),
        ("stake", np.int32),
        ("caller", _SMALL),
        ("named", _SMALL),
        ("bounces", _SMALL),
        ("doubled_by_cut_in", np.bool_),
        ("doubles", _SMALL),
        ("penalties", np.int32, SEATS),
        # The seat that is asked, and what it may do besides bidding.
        ("asked", np.int64),
        ("most_back", _SMALL),
        ("may_exact", np.bool_),
        ("may_double", np.bool_),
        ("may_surrender", np.bool_),
    ],
    align=True,
)

CUP = np.dtype(
    [
        ("below", np.float64),  # the chance of rolling an earlier cup of its size
        ("held", _SMALL, WAYS),
        ("faces", _SMALL, 6),  # how many dice show each
    ],
    align=True,
)


class Tables(NamedTuple):
    states: NDArray[Any]  # of TABLE
    ladders: NDArray[np.int8]  # [standing bid]: each way's least count, then the least to reverse
    cups: NDArray[Any]  # of CUP


def make_tables(openings: Sequence[Bidding]) -> Tables:
    """Return a table for each round about to be opened. Every seat must hold dice."""
    distinct = {opening: place for place, opening in enumerate(dict.fromkeys(openings))}
    states = np.zeros(len(distinct), TABLE)
    ladders: dict[Ladder, int] = {}
    spans: dict[tuple[Rules, int], tuple[int, int]] = {}
    rows, cups = [np.zeros((0, WAYS + 1), _SMALL)], [np.zeros(0, CUP)]
    for opening, state in zip(distinct, states, strict=True):
        rules = opening.rules
        if opening.ladder not in ladders:
            ladders[opening.ladder] = sum(map(len, rows))
            rows.append(_ladder_rows(opening))
        counting = counting_rules(rules)
        for seat, dice in enumerate(opening.dice):
            if (counting, dice) not in spans:
                start = sum(map(len, cups))
                cups.append(_cup_rows(counting, dice))
                spans[counting, dice] = start, start + len(cups[-1])
            state["dice"][seat], state["cups"][seat] = dice, spans[counting, dice]
        for name in _SETTINGS:
            state[name] = getattr(rules, name)
        state["redoubles"] = rules.max_doubles
        state["exact"] = "exact" in opening.play(opening.legal_calls()[0]).legal_texts()
        state["others_lose"] = rules.exact_wins == "others_lose"
        state["palifico"], state["opener"] = opening.palifico, opening.opener
        state["first_direction"] = opening.direction
        state["players"], state["dice_in_play"] = len(opening.dice), opening.dice_in_play
        state["ladder"] = ladders[opening.ladder]
    chosen = states[[distinct[opening] for opening in openings]]
    return Tables(chosen, np.concatenate(rows), np.concatenate(cups, dtype=CUP))


def _ladder_rows(opening: Bidding) -> NDArray[np.int8]:
    """Return the least counts over each bid, at row `way * (dice in play + 1) + count`.

    Row 0 is for the opening bid.
    """
    ladder, top = opening.ladder, opening.dice_in_play
    rows = np.full((WAYS * (top + 1), WAYS + 1), CLOSED, _SMALL)
    reached = [top + 1] * WAYS  # the lowest count of each way that has been found so far
    waiting = [(0, opening)]
    while waiting:
        row, bidding = waiting.pop()
        rows[row, WAYS] = min(ladder.least_reversed(bidding.bid) or CLOSED, CLOSED)
        for kind, least in ladder.least_counts(bidding.bid).items():
            if least > top:
                continue
            way = 2 * (kind[0] - 1) + (kind[0] != 1 and bidding.wild_after(Bid(least, *kind)))
            rows[row, way] = least
            for count in range(least, reached[way]):
                waiting.append((way * (top + 1) + count, bidding.play(Bid(count, *kind))))
            reached[way] = min(reached[way], least)
    return rows


@lru_cache(maxsize=64)
def _cup_rows(rules: Rules, dice: int) -> NDArray[Any]:
    dealt = every_cup(rules, dice)
    rolls = np.array(list(dealt.values()))
    ways = [(face, wild) for face in FACES for wild in (False, True)]
    cups = np.zeros(len(dealt), CUP)
    cups["below"] = (rolls.cumsum() - rolls) / rolls.sum()
    cups["held"] = [[count_cup(rules, cup, *way) for way in ways] for cup in dealt]
    cups["faces"] = [[cup.count(face) for face in FACES] for cup in dealt]
    return cups
