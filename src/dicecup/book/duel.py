"""A two-player round in numbers, as the rules engine describes it.

A rung is a standing bid together with whether ones are wild; rung 0 is the start of the round.
A move is the rung that a raise leads to, or one of the two challenges.
"""

from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicecup.game.bidding import Bidding
from dicecup.game.calls import FACES, Bid, Call, Challenge, Exact
from dicecup.game.counting import count_cup
from dicecup.game.rules import Rules
from dicecup.odds.chances import every_cup
from dicecup.words import Refusal

MAX_DICE = 7  # so that a cup's count, 0 to 7, picks from one register of eight numbers

START = 0
CHALLENGE = 0  # no raise leads back to the start, so its number is free
TOP_CHALLENGE = 255  # for the highest stake; a stake in between is never better than both

_PROBABLY = 0.6

OPENER, SECOND = 0, 1  # the two places

Row: TypeAlias = NDArray[np.float64]  # a number for each cup


class Duel:
    """The numbered cups, rungs and raises of one round. Get one from `duel_for`."""

    def __init__(self, rules: Rules, dice: tuple[int, int]) -> None:
        """`dice` is the size of the opener's cup, and of the second player's."""
        start = Bidding.start(rules, dice)
        _check(start)
        self.rules, self.dice = rules, dice
        rolls = [every_cup(rules, size) for size in dice]
        self.cups = tuple({**rolls[OPENER], **rolls[SECOND]})
        self.cup_number = {cup: number for number, cup in enumerate(self.cups)}
        ways = np.array([[each.get(cup, 0) for cup in self.cups] for each in rolls])
        self.chance: NDArray[np.float64] = ways / ways.sum(1, keepdims=True)  # [place, cup]
        self.faces = np.array([[cup.count(face) for face in FACES] for cup in self.cups])

        # For each rung: one bidding that ends on it, and the rung that each raise leads to.
        self.biddings = [start]
        self.raises: list[dict[Bid, int]] = []
        rungs: dict[tuple[Bid, bool], int] = {}
        for bidding in self.biddings:  # which grows as new rungs turn up
            self.raises.append({})
            for bid in bidding.ladder.raises(bidding.bid):
                key = bid, bidding.wild_after(bid)
                if key not in rungs:
                    rungs[key] = len(self.biddings)
                    self.biddings.append(bidding.play(bid))
                self.raises[-1][bid] = rungs[key]

        self.is_raise = np.zeros((len(self.raises),) * 2, np.bool_)  # [from rung, to rung]
        for rung, raises in enumerate(self.raises):
            self.is_raise[rung, list(raises.values())] = True

        # Rungs of one suit count the same dice, and differ in how many they claim.
        suits = [(1, False), *((bid.face, wild and bid.face != 1) for bid, wild in rungs)]
        self.suits = sorted(set(suits))
        self.suit = np.array([self.suits.index(suit) for suit in suits], np.uint8)
        self.claim = np.array([0, *(bid.count for bid, _ in rungs)], np.int32)
        self.held = np.array(
            [[count_cup(rules, cup, *suit) for cup in self.cups] for suit in self.suits], np.uint8
        )
        # [rung, cup]: the chance that the bid is true, to someone who reads nothing into the bids.
        to_opener, to_second = (
            [self.chance_true(rung, other) for rung in range(len(self.raises))]
            for other in self.chance[::-1]
        )
        self.plain_chance = np.where(self.chance[OPENER] > 0, to_opener, to_second)

    @cached_property
    def off_book_moves(self) -> NDArray[np.uint8]:
        """The move for each rung and cup, in a position that a book lacks.

        It depends on those two alone, so that a best response can weigh it for all cups at once:
        challenge, unless the bid is probably true, as any bid is that the cup proves.
        """
        moves = np.full((len(self.raises), len(self.cups)), CHALLENGE, np.uint8)
        for rung, raises in enumerate(self.raises):
            if raises:
                highest_first = np.array(list(raises.values()))[::-1]
                # The highest raise that is probably true, or else the likeliest.
                safety = self.plain_chance[highest_first].round(9).clip(max=_PROBABLY)
                believes = self.plain_chance[rung] >= _PROBABLY
                moves[rung, believes] = highest_first[safety.argmax(0)][believes]
        return moves

    def call(self, move: int) -> Call:
        if move in (CHALLENGE, TOP_CHALLENGE):
            return Challenge(1 if move == CHALLENGE else self.rules.max_stake)
        bid = self.biddings[move].bid
        assert bid is not None
        return bid

    def rungs_of(self, bidding: Bidding) -> list[int]:
        """Return the rung of each bid made so far."""
        rungs = [START]
        for _, call in bidding.moves:
            assert isinstance(call, Bid)
            rungs.append(self.raises[rungs[-1]][call])
        return rungs[1:]

    def chance_true(self, rung: int, other: Row) -> Row:
        """Return, for each cup, the weight of the `other` cups that make the rung's bid true."""
        held = self.held[self.suit[rung]]
        at_least = np.bincount(held, other, MAX_DICE + 2)[::-1].cumsum()[::-1]
        true: Row = at_least[(self.claim[rung] - held).clip(0, MAX_DICE + 1)]
        return true


_duel = lru_cache(maxsize=64)(Duel)


def duel_for(rules: Rules, dice: tuple[int, int] | None = None) -> Duel:
    """Return the round between cups of these sizes, which by default are full."""
    return _duel(rules, dice or (rules.dice, rules.dice))


def _check(start: Bidding) -> None:
    """Refuse rules under which a round is more than raises and one challenge."""
    if max(start.dice) > MAX_DICE:
        raise Refusal("solver_dice", most=MAX_DICE)
    if start.rules.redouble:
        raise Refusal("solver_redouble")
    if start.rules.wide_miss:
        raise Refusal("solver_stake", setting="wide_miss")
    if start.rules.surrender and start.rules.max_stake > 1:
        raise Refusal("solver_stake", setting="surrender")
    if Exact() in start.play(start.legal_calls()[0]).legal_calls():
        raise Refusal("solver_exact")
