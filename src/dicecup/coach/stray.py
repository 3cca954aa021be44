"""A plain player in a two-player round, for explaining bids that the book would not make.

It minds only its own cup and the standing bid: it likes small raises that are likely to be true,
challenges the more readily the less likely the bid is, and now and then does anything at all.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dicecup.bots.book.book import Numbers
from dicecup.bots.book.duel import Duel, Row
from dicecup.coach.book_search import product

_HONESTY = 4  # a bid's appeal is its chance of being true, to this power
_BLUFF = 0.05  # the appeal of a bid that the cup gives no reason for
_JUMP = 0.5  # what is left of the appeal with each count skipped
_UNLIKELY = 1e-3


class Stray:
    def __init__(self, duel: Duel) -> None:
        self._raises = duel.is_raise
        true, held = duel.plain_chance, duel.held[duel.suit] + 0.5
        # Even among bids that are all but sure, people name the faces that they hold.
        liking = held / (held @ duel.chance)[:, None]
        self._appeal = true**_HONESTY * liking + _BLUFF * (true @ duel.chance)[:, None]
        self._nearness = duel.is_raise * _JUMP ** (duel.claim - duel.claim[:, None] - 1).clip(0)
        doubt = (1 - true) ** _HONESTY
        # [rung, cup]. It keeps a little faith in any bid, or a raise could not be explained.
        self._challenges = doubt / (doubt + true**_HONESTY + _BLUFF / 10)
        self._challenges[~duel.is_raise.any(1)] = 1
        self._per_appeal = (1 - self._challenges) / product(self._nearness, self._appeal).clip(
            1e-30
        )

    def chances(self, rung: int, raises: "int | Numbers") -> Row:
        """The chance that each cup makes a raise, or each of several, over `rung`."""
        nearness = self._nearness[rung, raises, None]
        chances: Row = nearness * self._appeal[raises] * self._per_appeal[rung]
        return chances

    def wins(self, bids: Numbers, true: NDArray[np.bool_], reach: Row) -> Row:
        """For each of our `bids`, how much of the other cups' `reach` it goes on to beat.

        We look as far as our next call, and count a round that goes on from there as even.
        """
        settles = self._challenges.T
        standing = (settles * true + (1 - settles) / 2).astype(np.float32, order="C")
        wins: Row = reach @ (settles * true)[:, bids]
        for i, bid in enumerate(bids):
            replies = np.flatnonzero(self._raises[bid])
            onward = (self.chances(bid, replies) * reach).astype(np.float32)
            best = (onward * ~true.T[replies]).sum(1)
            likely = onward.sum(1) > _UNLIKELY * reach.sum()  # the others we simply challenge
            by_raise = product(onward[likely], standing) * self._raises[replies[likely]]
            best[likely] = np.maximum(best[likely], by_raise.max(1, initial=0))
            wins[i] += best.sum()
        return wins


stray_for = lru_cache(maxsize=2)(Stray)
