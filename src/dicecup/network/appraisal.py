"""What the network makes of a view: its policy, and the price of every call."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicecup.game.calls import Accept, Bid, Call, Challenge, Double, Exact, Surrender
from dicecup.game.errors import IllegalCall
from dicecup.game.round import View
from dicecup.network import features, menu
from dicecup.network.layers import (
    TURNS_ON,
    Weights,
    as_played,
    shipped,
    trunk,
)
from dicecup.network.menu import ACTIONS, BIDS, PLAIN_SLOTS, SILENCE, SLOTS
from dicecup.network.position import (
    CLOSED,
    Floats,
    Odds,
    Position,
    odds_of,
    position_of,
    seats_in,
    way_of,
)
from dicecup.network.reads import summaries

_OTHER_CALLS: dict[Call | None, int] = {
    Exact(): menu.EXACT,
    Accept(): menu.ACCEPT,
    Double(): menu.DOUBLE,
    Surrender(): menu.SURRENDER,
    None: SILENCE,
}
_OTHER_ACTIONS = {action: call for call, action in _OTHER_CALLS.items()}


class Sight:
    """A view as the network's inputs, and its calls as the network's actions."""

    def __init__(self, view: View) -> None:
        bidding = view.bidding
        if bidding.turn is None:
            raise IllegalCall("round_over")
        if not view.hand:
            raise IllegalCall("not_in_round")
        self.view, self.seats = view, seats_in(bidding)
        hands = [view.hand * (seat == view.seat) for seat in range(len(bidding.dice))]
        self.position: Position = position_of(bidding, hands, view.seat)
        self.seat = self.seats.index(view.seat)
        self.odds: Odds = odds_of(bidding, view.seat)
        self.summaries = summaries(view.past, self.seats)
        self.prior, self.sensible = [0.0] * ACTIONS, [False] * ACTIONS
        self.faces = [[0.0] * features.FACE for _ in range(6)]
        self.table = [0.0] * features.TABLE
        position, seat, odds, prior = self.position, self.seat, self.odds, self.prior
        menu.offer(position, seat, odds, prior, self.sensible)
        features.describe_faces(position, seat, prior, self.summaries, self.faces)
        rules = features.describe_rules(bidding.rules, bidding.palifico)
        features.describe_table(
            position, seat, odds, prior, rules, self.summaries, self.faces, self.table
        )

    def call_of(self, action: int) -> Call | None:
        position, bidding = self.position, self.view.bidding
        if action >= menu.EXACT:
            return _OTHER_ACTIONS[action]
        if action >= BIDS:
            return Challenge(menu.stake_of(position, action), menu.back_of(position, action))
        count, way = menu.count_of(position, action), action // SLOTS
        kinds = (
            kind for kind in bidding.ladder.least_counts(bidding.bid) if kind[0] == way // 2 + 1
        )
        kind = next(kind for kind in kinds if way_of(bidding, Bid(count, *kind)) == way)
        return Bid(count, *kind, reverse=action % SLOTS >= PLAIN_SLOTS)

    def nearest_action(self, call: Call | None) -> int:
        """The action that is the legal `call`, or is most like it."""
        if isinstance(call, Challenge):
            top = 2 * call.stake > self.position.max_stake + 1
            return menu.CHALLENGE + 2 * (min(call.back, menu.BACKS) - 1) + top
        if not isinstance(call, Bid):
            return _OTHER_CALLS[call]
        low, slots = (PLAIN_SLOTS, SLOTS - PLAIN_SLOTS) if call.reverse else (0, PLAIN_SLOTS)
        first = way_of(self.view.bidding, call) * SLOTS + low
        return first + min(max(call.count - menu.count_of(self.position, first), 0), slots - 1)


@dataclass(frozen=True, eq=False)
class Appraisal:
    """It assumes that the seat goes on as the network would, and that the others play as
    `view.past` shows them to; with no past, mostly as the network does. None stands for silence.
    """

    sight: Sight
    _policy: Floats  # [action]
    _evidence: Floats  # [action]: what the bids add to the log-odds of what it turns on
    _worth: Floats  # [action, margin or winning, false or true]

    @cached_property
    def policy(self) -> dict[Call, float]:
        """Off turn, what is missing from 1 is silence."""
        calls = ((self.sight.call_of(action), chance) for action, chance in self._played)
        return {call: chance for call, chance in calls if call}

    @property
    def value(self) -> float:
        """The expected margin, under `policy`."""
        return sum(p * self.margin(self.sight.call_of(action)) for action, p in self._played)

    @property
    def winning(self) -> float:
        """The chance of taking no penalty, under `policy`."""
        return sum(p * self.win_chance(self.sight.call_of(action)) for action, p in self._played)

    @property
    def chance_exact(self) -> float:
        return self._chance(menu.EXACT, self.sight.prior[menu.EXACT])

    def chance_true(self, bid: Bid) -> float:
        """Of the standing bid or a raise."""
        sight = self.sight
        if bid.unreversed == sight.view.bid:
            return self._chance(SILENCE, sight.prior[SILENCE])
        way = way_of(sight.view.bidding, bid)
        prior = menu.chance(sight.position, sight.seat, sight.odds, way, bid.count)
        return self._chance(sight.nearest_action(bid.unreversed), prior)

    def win_chance(self, call: Call | None) -> float:
        """That the seat takes no penalty, after a legal call."""
        return self.price(call)[1]

    def margin(self, call: Call | None) -> float:
        """The seat's expected margin, after a legal call."""
        return self.price(call)[0]

    def price_raises(
        self, bids: Sequence[Bid], chances: Sequence[float] | None = None, share: float = 1.0
    ) -> NDArray[np.float64]:
        """[margin or winning chance, bid], for many legal raises at once.

        `chances`, that each bid is true, replace that `share` of the network's own.
        """
        sight, position, bidding = self.sight, self.sight.position, self.sight.view.bidding
        rows = [(way_of(bidding, bid), bid.count, bid.reverse) for bid in bids]
        way, count, reverse = np.array(rows, np.int64).reshape(-1, 3).T
        starts = [(first, first + PLAIN_SLOTS) for first in range(0, BIDS, SLOTS)]
        lowest = np.array([[menu.count_of(position, each) for each in pair] for pair in starts])
        plain = way * SLOTS + np.clip(count - lowest[way, 0], 0, PLAIN_SLOTS - 1)
        slots = np.where(reverse, SLOTS - PLAIN_SLOTS, PLAIN_SLOTS)
        slot = np.clip(count - lowest[way, reverse], 0, slots - 1)
        worth = self._worth[way * SLOTS + reverse * PLAIN_SLOTS + slot]
        # The further a jump passes the menu, the surer it is to be challenged.
        beyond = np.maximum(count - lowest[way, reverse] - slot, 0)
        stake = bidding.stake + bidding.rules.max_stake - 1 + reverse * (bidding.bid is not None)
        challenged = np.zeros(worth.shape)
        challenged[:, 0, 0] = np.minimum(-stake, worth[:, 0, 0])
        challenged[:, 0, 1], challenged[:, 1, 1] = stake / (position.players - 1), 1
        worth = challenged + (worth - challenged) * 0.5 ** beyond[:, None, None]
        missing = np.clip(count - np.array(position.held[sight.seat])[way], 0, CLOSED)
        prior = np.array(sight.odds)[way & 1, missing]
        weight = prior * np.exp(self._evidence[plain].clip(-15, 15))
        true = weight / (weight + (1 - prior))
        if chances:
            true = (1 - share) * true + share * np.array(chances)
        return (worth[:, :, 0] + true[:, None] * (worth[:, :, 1] - worth[:, :, 0])).T  # type: ignore[no-any-return]

    def price(self, call: Call | None, true: float | None = None) -> tuple[float, float]:
        """The margin and the winning chance. `true` replaces the chance of what they turn on."""
        if isinstance(call, Bid):
            margin, winning = self.price_raises([call], [] if true is None else [true])[:, 0]
            return float(margin), float(winning)
        if true is None:
            action = menu.EXACT if isinstance(call, Exact) else SILENCE
            true = self._chance(action, self.sight.prior[action])
        (lost, gained), (if_false, if_true) = self._outcomes(call)
        return lost + true * (gained - lost), if_false + true * (if_true - if_false)

    @cached_property
    def _played(self) -> list[tuple[int, float]]:
        actions = np.flatnonzero(self._policy)
        chances = self._policy[actions].astype(float)
        return list(zip(actions.tolist(), (chances / chances.sum()).tolist(), strict=True))

    def _chance(self, action: int, prior: float) -> float:
        if prior in (0, 1):
            return float(prior)
        odds = prior / (1 - prior) * float(np.exp(np.clip(self._evidence[action], -15, 15)))
        return odds / (1 + odds)

    def _outcomes(self, call: Call | None) -> list[list[float]]:
        """The margin and the winning chance, if what the call turns on is false and if true."""
        sight, bidding = self.sight, self.sight.view.bidding
        action = sight.nearest_action(call)
        worth = self._worth[action]
        if isinstance(call, Challenge) and sight.position.max_stake > 1:
            low, share = action & ~1, (call.stake - 1) / (sight.position.max_stake - 1)
            worth = self._worth[low] + share * (self._worth[low + 1] - self._worth[low])
        if call is None or (isinstance(call, Challenge) and call.back > 1):
            return worth.tolist()  # type: ignore[no-any-return]
        ended = bidding.play(call, sight.view.seat)
        if ended.turn is not None:
            return worth.tolist()  # type: ignore[no-any-return]
        # The call ends the round, so the rules say what it is worth. Only a wide miss is learnt.
        assert bidding.bid is not None
        seat, count = sight.view.seat, bidding.bid.count
        outcomes = ended.judge([count - 1]), ended.judge([count])
        margins = [outcome.margins[seat] for outcome in outcomes]
        if bidding.rules.wide_miss and not isinstance(call, Surrender) and count > 1:
            margins = [
                sorted((m, 2 * m, float(w)))[1] for m, w in zip(margins, worth[0], strict=True)
            ]
        return [margins, [float(not outcome.penalties[seat]) for outcome in outcomes]]


def appraise(view: View, weights: Weights | None = None) -> Appraisal:
    """For any seat in an unfinished round. It reads the others' habits from `view.past`."""
    return appraise_all([view], weights)[0]


def appraise_all(views: Sequence[View], weights: Weights | None = None) -> list[Appraisal]:
    if not views:
        return []
    weights, sights = weights or shipped(), [Sight(view) for view in views]
    table = np.array([sight.table for sight in sights], np.float32)
    faces = np.array([sight.faces for sight in sights], np.float32)
    bids, endings = trunk(weights.layer, _relu, table, faces)

    def head(name: str, order: Any = slice(None)) -> Floats:
        on_bids = weights.layer(f"bids_{name}", bids).reshape(len(views), -1)
        return np.concatenate([on_bids, weights.layer(f"endings_{name}", endings)[:, order]], 1)

    policy = as_played(head("policy"), [sight.sensible for sight in sights])
    worth = head("worth").reshape(len(views), ACTIONS, 2, 2)
    worth[:, :, 0] *= np.array([features.usual_stake(view.rules) for view in views])[:, None, None]
    worth[:, :, 1] = 1 / (1 + np.exp(-worth[:, :, 1].clip(-15, 15)))
    rows = zip(sights, policy, head("truth", TURNS_ON), worth, strict=True)
    return [Appraisal(sight, *heads) for sight, *heads in rows]


def _relu(rows: Floats) -> Floats:
    return np.maximum(rows, 0)
