"""The best response to any bot, found by asking for its policy. It shares no code with training.

Where there is no time to follow every bid, the search cuts off rare lines, fewer each pass. A cut
counts once as a sure win for the adversary and once as a forced challenge: hence two bounds.
"""

from collections.abc import Hashable
from time import monotonic
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicecup.book.duel import OPENER, SECOND, START, Duel, Row
from dicecup.bots.base import Bot
from dicecup.game.bidding import Bidding
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import View

Span: TypeAlias = NDArray[np.float64]  # two rows: at least, and at most

_TOLERANCE = 1e-9
_CACHE_BYTES = 500_000_000


class Winnings(NamedTuple):
    """What a best response wins per round."""

    at_least: float
    at_most: float

    @property
    def exact(self) -> bool:
        return self.at_most - self.at_least < _TOLERANCE


def respond(bot: Bot, duel: Duel, seconds: float, *, memoryless: bool) -> list[Winnings]:
    """Return what a best response wins with the bot as opener, and as second.

    `memoryless` promises that the bot looks only at its cup, the standing bid and the wilds.
    """
    search, started, results = _Search(bot, duel, memoryless), monotonic(), []
    for place, first_turn in ((OPENER, search.bot_turn), (SECOND, search.adversary_turn)):
        search.deadline, search.cutoff = started + (place + 1) * seconds / 2, 1 / 8
        own, other = duel.chance[place], duel.chance[1 - place]
        known = Winnings(-duel.rules.max_stake, duel.rules.max_stake)
        while not known.exact and monotonic() < search.deadline:
            low, high = first_turn(duel.biddings[START], START, own) @ other
            known = Winnings(max(known.at_least, float(low)), min(known.at_most, float(high)))
            search.cutoff /= 16
        results.append(known)
    return results


class _Search:
    """Each turn returns the adversary's winnings by its cup, against the bot's `reach`."""

    def __init__(self, bot: Bot, duel: Duel, memoryless: bool) -> None:
        self.bot, self.duel, self.memoryless = bot, duel, memoryless
        self.deadline = self.cutoff = 0.0
        self.top_stake = duel.rules.max_stake
        self.room = _CACHE_BYTES // (8 * len(duel.cups) + 300)  # in rows
        self.policies: dict[Hashable, tuple[NDArray[np.bool_], dict[Call, Row]]] = {}
        self.solved: dict[Hashable, Span] = {}

    def bot_turn(self, bidding: Bidding, rung: int, reach: Row) -> Span:
        value = np.zeros((2, len(reach)))
        for call, onward in self._split(bidding, rung, reach).items():
            if isinstance(call, Challenge):
                value += call.stake * self._bidder_wins(rung, onward)
            else:
                assert isinstance(call, Bid)
                raised = self.duel.raises[rung][call]
                value += self.adversary_turn(bidding.play(call), raised, onward)
        return value

    def adversary_turn(self, bidding: Bidding, rung: int, reach: Row) -> Span:
        mass = reach.sum()
        key = self._key(bidding, rung), (reach / mass).round(13).tobytes()
        if key in self.solved:
            return self.solved[key] * mass  # type: ignore[no-any-return]
        everything = mass * self.top_stake
        best = np.full((2, len(reach)), -everything)
        if rung != START:
            challenge = -self._bidder_wins(rung, reach)
            best[:] = np.maximum(challenge, challenge * self.top_stake)
        # Halving with each bid cuts short a bot whose reach never thins out.
        rare = mass / 2 ** len(bidding.moves) < self.cutoff
        for bid, raised in self.duel.raises[rung].items():
            if best[0].min() > everything * (1 - _TOLERANCE / 10):
                break
            if rare or monotonic() > self.deadline:
                best[1] = everything
                break
            best = np.maximum(best, self.bot_turn(bidding.play(bid), raised, reach))
        if self.room > 0 and (best[1] - best[0]).max() < mass * _TOLERANCE / 10:
            self.room -= 3
            self.solved[key] = best / mass
        return best

    def _key(self, bidding: Bidding, rung: int) -> Hashable:
        return rung if self.memoryless else bytes(self.duel.rungs_of(bidding))

    def _split(self, bidding: Bidding, rung: int, reach: Row) -> dict[Call, Row]:
        """Return the bot's reach, shared out among its calls."""
        assert bidding.turn is not None
        key = self._key(bidding, rung)
        asked, chances = self.policies.get(key) or (np.zeros(len(reach), np.bool_), {})
        for cup in np.flatnonzero((reach > 0) & ~asked).tolist():
            policy = self.bot.policy(View(bidding.turn, self.duel.cups[cup], bidding))
            total = sum(policy.values())
            for call, chance in policy.items():
                if call not in chances:
                    chances[call] = np.zeros(len(reach))
                    self.room -= 1
                chances[call][cup] = chance / total
            asked[cup] = True
        if self.room > 0:
            self.policies[key] = asked, chances
        shares = {call: reach * row for call, row in chances.items()}
        return {call: share for call, share in shares.items() if share.any()}

    def _bidder_wins(self, rung: int, reach: Row) -> Row:
        return 2 * self.duel.chance_true(rung, reach) - reach.sum()  # type: ignore[no-any-return]
