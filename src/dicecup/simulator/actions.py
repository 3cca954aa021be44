"""The simulator's actions, which are numbered calls.

A *run* is a range of actions: one kind of bid at each count, or one challenge at each stake.
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicecup.game.bidding import Bidding
from dicecup.game.calls import FACES, Accept, Bid, Call, Challenge, Double, Exact, Surrender

BID, ZHAI, WILD, FEI, CHALLENGE, EXACT, ACCEPT, DOUBLE, SURRENDER, SILENCE = range(10)

RUN = np.dtype(
    [
        ("first", np.int64),  # its first action, which is for a count or a stake of 1
        ("length", np.int64),
        ("kind", np.int64),  # BID where there is no zhai; elsewhere ZHAI, WILD or FEI
        ("detail", np.int64),  # a bid's face, or how far back a challenge goes
        ("reverse", np.bool_),
    ],
    align=True,
)


def actions_for(opening: Bidding) -> tuple[NDArray[Any], tuple[Call | None, ...]]:
    """Return the runs, and the call that each action stands for."""
    rules, ladder = opening.rules, opening.ladder
    runs: list[tuple[int, int, int, int, bool]] = []
    calls: list[Call | None] = []

    def add(kind: int, run: list[Any], detail: int = 0, reverse: bool = False) -> None:
        runs.append((len(calls), len(run), kind, detail, reverse))
        calls.extend(run)

    kinds = [WILD, ZHAI, *[FEI] * (rules.fei != "off")] if rules.wilds == "zhai" else [BID]
    reversible = ladder.least_reversed(None) or ladder.least_reversed(Bid(1, 2))
    counts = range(1, ladder.dice_in_play + 1)
    for reverse, kind, face in product([False, True][: 1 + bool(reversible)], kinds, FACES):
        if face != 1 or kind in (BID, ZHAI):
            bids = [Bid(count, face, kind == ZHAI, kind == FEI, reverse) for count in counts]
            add(kind, bids, face, reverse)
    for back in range(1, ladder.players if rules.serial else 2):
        add(CHALLENGE, [Challenge(stake + 1, back) for stake in range(rules.max_stake)], back)
    for kind, call, possible in (
        (EXACT, Exact(), rules.exact),
        (ACCEPT, Accept(), rules.redouble or rules.surrender),
        (DOUBLE, Double(), rules.redouble),
        (SURRENDER, Surrender(), rules.surrender),
        (SILENCE, None, rules.cut_in),
    ):
        if possible:
            add(kind, [call])
    return np.array(runs, RUN), tuple(calls)
