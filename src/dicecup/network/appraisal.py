"""The network's evaluation of a view: its policy, and the price of every call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicecup.game import stakes
from dicecup.game.bidding import Bidding
from dicecup.game.calls import Bid, Call, Challenge, Exact, Surrender
from dicecup.game.dealing import Cup
from dicecup.game.round import View
from dicecup.network import menu
from dicecup.network.features import Features, margin_unit
from dicecup.network.layers import EVENT_OF, Weights, playing_policy, shipped, trunk
from dicecup.network.menu import ACTIONS, BIDS, PLAIN_SLOTS, SILENCE, SLOTS
from dicecup.network.position import CLOSED, Floats, Numbers, way_of
from dicecup.network.priors import prior_chance
from dicecup.network.reads import Reads

_MAX_LOGIT = 15


@dataclass(frozen=True, eq=False)
class Evaluation:
    """The network's outputs for one view. As a call, None stands for silence.

    A *price* is a call's expected margin and its winning chance. Prices assume that the seat plays
    on as the network would, and the others as they have in `view.past`; with no past, mostly as
    the network would.
    """

    features: Features
    _policy: Floats  # [action]
    _evidence: Floats  # [action]: what the bids add to the log-odds of its event
    _worth: Floats  # [action, margin or winning chance, event false or true]

    @cached_property
    def policy(self) -> dict[Call, float]:
        """The chance of each call. Off turn, what is missing from 1 is silence."""
        position, bidding = self.features.position, self.features.view.bidding
        actions = np.flatnonzero(self._policy)
        chances = self._policy[actions].astype(float)
        calls = (menu.call_of(position, bidding, action) for action in actions.tolist())
        played = zip(calls, (chances / chances.sum()).tolist(), strict=True)
        policy = dict(played)
        # The network was trained on exact calls that won nothing, so it makes too few.
        if _exact_pays(self.features) and self.margin(Exact()) >= max(map(self.margin, policy)):
            return {Exact(): 1.0}
        return {call: chance for call, chance in policy.items() if call}

    def chance_true(self, bid: Bid) -> float:
        """Return the chance of the standing bid or a raise, with the bids so far as evidence."""
        features, bidding = self.features, self.features.view.bidding
        if bid.unreversed == bidding.bid:
            return self._posterior(SILENCE, features.prior[SILENCE])
        position, way = features.position, way_of(bidding, bid)
        prior = prior_chance(position, features.seat, features.tails, way, bid.count)
        return self._posterior(menu.nearest_action(position, bidding, bid.unreversed), prior)

    def win_chance(self, call: Call | None) -> float:
        """Return the chance that the seat takes no penalty after a legal call."""
        return self.price(call)[1]

    def margin(self, call: Call | None) -> float:
        """Return the seat's expected margin after a legal call."""
        return self.price(call)[0]

    def price(self, call: Call | None, true: float | None = None) -> tuple[float, float]:
        """Return a legal call's price. `true` replaces the network's chance of the call's event."""
        if isinstance(call, Bid):
            margin, winning = self.price_raises([call], [] if true is None else [true])[:, 0]
            return float(margin), float(winning)
        if true is None:
            action = menu.EXACT if isinstance(call, Exact) else SILENCE
            true = self._posterior(action, self.features.prior[action])
        (lost, gained), (if_false, if_true) = self._worth_of_ending(call)
        return lost + true * (gained - lost), if_false + true * (if_true - if_false)

    def price_raises(
        self, bids: Sequence[Bid], chances: Sequence[float] | None = None
    ) -> NDArray[np.float64]:
        """Return the prices of many legal raises, as [margin or winning chance, bid].

        `chances`, that each bid is true, replace the network's own.
        """
        features = self.features
        position, bidding = features.position, features.view.bidding
        rows = [(way_of(bidding, bid), bid.count, bid.reverse) for bid in bids]
        way, count, reverse = np.array(rows, np.int64).reshape(-1, 3).T
        starts = [(first, first + PLAIN_SLOTS) for first in range(0, BIDS, SLOTS)]
        lowest = np.array([[menu.count_of(position, each) for each in pair] for pair in starts])
        plain = way * SLOTS + np.clip(count - lowest[way, 0], 0, PLAIN_SLOTS - 1)
        slots = np.where(reverse, SLOTS - PLAIN_SLOTS, PLAIN_SLOTS)
        slot = np.clip(count - lowest[way, reverse], 0, slots - 1)
        worth = self._worth[way * SLOTS + reverse * PLAIN_SLOTS + slot]

        # The further a jump passes the menu, the surer it is to be challenged for the top stake.
        beyond = np.maximum(count - lowest[way, reverse] - slot, 0)
        bounces: Numbers = bidding.wager.bounces + reverse * (bidding.bid is not None)
        stake = stakes.stake(bidding.rules.max_stake, bounces)
        challenged = np.zeros(worth.shape)
        challenged[:, 0, 0] = np.minimum(-stake, worth[:, 0, 0])
        challenged[:, 0, 1], challenged[:, 1, 1] = stakes.margin(0, stake, position.players), 1
        worth = challenged + (worth - challenged) * 0.5 ** beyond[:, None, None]

        missing = np.clip(count - np.array(position.held[features.seat])[way], 0, CLOSED)
        prior = np.array(features.tails)[way & 1, missing]
        weight = prior * np.exp(self._evidence[plain])
        true = weight / (weight + (1 - prior))
        if chances:
            true = np.array(chances)
        return (worth[:, :, 0] + true[:, None] * (worth[:, :, 1] - worth[:, :, 0])).T  # type: ignore[no-any-return]

    def _posterior(self, action: int, prior: float) -> float:
        if prior in (0, 1):
            return float(prior)
        odds = prior / (1 - prior) * float(np.exp(self._evidence[action]))
        return odds / (1 + odds)

    def _worth_of_ending(self, call: Call | None) -> list[list[float]]:
        """Return [margin or winning chance][event false or true] for a call that is no bid."""
        position, view = self.features.position, self.features.view
        action = menu.nearest_action(position, view.bidding, call)
        worth = self._worth[action]
        if isinstance(call, Challenge) and position.max_stake > 1:
            low, share = action & ~1, (call.stake - 1) / (position.max_stake - 1)
            worth = self._worth[low] + share * (self._worth[low + 1] - self._worth[low])
        learnt: list[list[float]] = worth.tolist()
        if call is None or (isinstance(call, Challenge) and call.back > 1):
            return learnt
        ended = view.bidding.play(call, view.seat)
        if ended.turn is not None:
            return learnt
        # The call ends the round, so the rules say what it is worth. Only a wide miss is learnt.
        assert view.bid is not None
        outcomes = ended.judge([view.bid.count - 1]), ended.judge([view.bid.count])
        margins = [outcome.margins[view.seat] for outcome in outcomes]
        if isinstance(call, Exact):
            margins[1] += view.may_regain_die
        if view.rules.wide_miss and not isinstance(call, Surrender) and view.bid.count > 1:
            margins = [
                median((near, guess, near * stakes.worst_penalty(1, wide_miss=True)))
                for near, guess in zip(margins, learnt[0], strict=True)
            ]
        return [margins, [float(not outcome.penalties[view.seat]) for outcome in outcomes]]


def appraise(
    view: View, weights: Weights | None = None, reads: Sequence[Reads] | None = None
) -> Evaluation:
    """Evaluate the view of any seat that holds dice in an unfinished round.

    `reads` has every seat's, to be used in place of `view.past`.
    """
    return _evaluate([Features(view, reads)], weights or shipped())[0]


def appraise_all(views: Sequence[View], weights: Weights | None = None) -> list[Evaluation]:
    """Evaluate one or more views in a single pass through the network."""
    return _evaluate([Features(view) for view in views], weights or shipped())


def policy_by_cup(bidding: Bidding, cups: Sequence[Cup]) -> dict[Call, Floats]:
    """Return each call's chance for each of one or more cups that the seat on turn may hold."""
    assert bidding.turn is not None
    first = Features(View(bidding.turn, cups[0], bidding))
    inputs = [first.with_cup(cup) for cup in cups]
    if _exact_pays(first):
        policies = [each.policy for each in _evaluate(inputs, shipped())]
        made = dict.fromkeys(chain(*policies))
        return {c: np.array([each.get(c, 0) for each in policies], np.float32) for c in made}
    policy = playing_policy(_heads(inputs, shipped())("policy"), [each.sensible for each in inputs])
    actions = np.flatnonzero(policy.any(0)).tolist()
    calls = ((menu.call_of(first.position, bidding, action), action) for action in actions)
    return {call: policy[:, action] for call, action in calls if call}


def _exact_pays(features: Features) -> bool:
    """Return whether the seat may call exact, and would gain on the others if it were right."""
    view = features.view
    pays = view.may_regain_die or view.rules.exact_wins == "others_lose"
    return features.position.may_exact and pays


def _heads(inputs: Sequence[Features], weights: Weights) -> Callable[..., Floats]:
    """Run the hidden layers, and return a function that gives an output by its name."""
    table = np.array([features.table for features in inputs], np.float32)
    faces = np.array([features.faces for features in inputs], np.float32)
    bids, endings = trunk(weights.layer, _relu, table, faces)

    def head(name: str, order: Any = slice(None)) -> Floats:
        on_bids = weights.layer(f"bids_{name}", bids).reshape(len(inputs), -1)
        return np.concatenate([on_bids, weights.layer(f"endings_{name}", endings)[:, order]], 1)

    return head


def _evaluate(inputs: Sequence[Features], weights: Weights) -> list[Evaluation]:
    views, head = [features.view for features in inputs], _heads(inputs, weights)
    policy = playing_policy(head("policy"), [features.sensible for features in inputs])
    worth = head("worth").reshape(len(views), ACTIONS, 2, 2)
    worth[:, :, 0] *= np.array([margin_unit(view.rules) for view in views])[:, None, None]
    worth[:, :, 1] = 1 / (1 + np.exp(-worth[:, :, 1].clip(-_MAX_LOGIT, _MAX_LOGIT)))
    evidence = head("truth", EVENT_OF).clip(-_MAX_LOGIT, _MAX_LOGIT)
    return list(map(Evaluation, inputs, policy, evidence, worth))


def _relu(rows: Floats) -> Floats:
    return np.maximum(rows, 0)
