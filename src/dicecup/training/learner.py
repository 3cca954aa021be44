"""The learning step: a policy gradient, with an entropy bonus to keep self-play from cycling.

The gradient is summed over all actions with the network's own prices, and the round's result
corrects the price of the one taken. A price is learnt for its bid being true and for it being
false, and the trainer knows which, so one round teaches something about every call.
"""

from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from dicecup.network.layers import playing_policy
from dicecup.network.menu import SILENCE
from dicecup.network.position import Floats
from dicecup.training.batch import Actor, Batch, Ints, Observations, sample
from dicecup.training.model import Model, is_hidden_matrix
from dicecup.training.muon import Muon

_MINIBATCH = 1536
_EXPLORATION = 0.03  # the share of random calls on turn, so that every call gets a price
_OFF_TURN = 0.25  # scales the entropy bonus and exploration off turn, where a seat is often asked


class _Choices(NamedTuple):
    """What the network computed at each decision."""

    action: Tensor
    chance: Tensor  # with which it was drawn
    advantages: Tensor  # each action's price, less the policy's
    known: Tensor  # each action's price, knowing whether its event is true
    luck: Tensor  # the known price of the action drawn, less the policy's


class Learner:
    """An actor that remembers its decisions in a round, and then learns from the results."""

    def __init__(self, model: Model, batch: Batch) -> None:
        self.model, self.batch = model, batch
        named = list(model.named_parameters())
        muon = Muon(p for name, p in named if is_hidden_matrix(name))
        others = [p for name, p in named if not is_hidden_matrix(name)]
        self.optimisers = [muon, torch.optim.Adam(others, betas=(0.9, 0.99), fused=True)]
        self._steps: list[tuple[Observations, _Choices]] = []

    @torch.no_grad()
    def __call__(self, decisions: Observations) -> Ints:
        _, table, faces, prior, sensible, true, *_ = map(torch.from_numpy, decisions)
        hidden = self.model.hidden(table, faces)
        policy = self.model.logits(hidden, sensible).softmax(1)
        margins = self.model.worth(hidden)[:, :, 0]
        truth = self.model.truth(hidden, prior).sigmoid().where((prior > 0) & (prior < 1), prior)
        prices = margins[..., 0].lerp(margins[..., 1], truth)
        exploring = _EXPLORATION * _turn_weight(sensible)[:, None]
        chances = policy.lerp(sensible / sensible.sum(1, keepdim=True), exploring)
        actions = sample(chances.numpy(), self.batch.rng)
        taken = torch.arange(len(actions)), torch.from_numpy(actions)
        advantages = prices - (policy * prices).sum(1, keepdim=True)
        known = margins[..., 1].where(true, margins[..., 0])
        luck = known[taken] - (policy * known).sum(1)
        self._steps.append((decisions, _Choices(taken[1], chances[taken], advantages, known, luck)))
        return actions

    def learn(self, margins: Floats, won: Floats, rate: float, entropy: Floats, pull: float) -> int:
        """Update the model from the round just played, and return how many decisions it had.

        `entropy` is each table's bonus. `pull` weighs a term that draws the policy towards the
        best-priced calls. It revives neglected calls, but brings in the prices' errors.
        """
        batch, steps, self._steps = self.batch, self._steps, []
        returns = torch.from_numpy(margins / batch.unit[batch.table_of])
        targets: list[Tensor] = []
        for decisions, choices in reversed(steps):
            # Take the luck of later draws out of earlier calls' targets, to reduce their variance.
            # At a table of two, one seat's good luck is the other's bad luck.
            seats, tables = decisions.seat, batch.table_of[decisions.seat]
            targets.insert(0, returns[seats])
            returns[seats] -= choices.luck
            heads_up = batch.players[tables] == 2
            rivals = (2 * batch.seats.first[tables] + 1 - seats)[heads_up]
            returns[rivals] += choices.luck[heads_up]
        seen, chosen = zip(*steps, strict=True)
        observed = Observations(*map(np.concatenate, zip(*seen, strict=True)))
        arrays = observed._asdict()
        arrays |= {"won": won[observed.seat], "entropy": entropy[batch.table_of[observed.seat]]}
        columns = {name: torch.from_numpy(array) for name, array in arrays.items()}
        columns |= _Choices(*map(torch.cat, zip(*chosen, strict=True)))._asdict()
        columns["margin"] = torch.cat(targets)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
        order = torch.from_numpy(batch.rng.permutation(len(observed.seat)))
        for picked in order.tensor_split(max(len(order) // _MINIBATCH, 1)):
            self.model.zero_grad()
            rows = {name: column.index_select(0, picked) for name, column in columns.items()}
            self._loss(SimpleNamespace(**rows), pull).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0, foreach=True)
            for optimiser in self.optimisers:
                optimiser.step()
        return len(order)

    def _loss(self, rows: SimpleNamespace, pull: float) -> Tensor:
        """Return the loss on a minibatch, whose columns `learn` names."""
        sensible, action, known, margin = rows.sensible, rows.action, rows.known, rows.margin
        model, taken = self.model, (torch.arange(len(action)), action)
        hidden = model.hidden(rows.table, rows.faces)

        logits = model.logits(hidden, sensible)
        policy, log_policy = logits.softmax(1), logits.log_softmax(1)
        bonus = (rows.entropy * _turn_weight(sensible))[:, None]
        gain = (policy * (known - bonus * log_policy.detach())).sum(1)
        # That gradient vanishes for a call that is almost never made, however good it is.
        priced = (rows.advantages / bonus).masked_fill(~sensible, -1e9).softmax(1)
        gain = gain + pull * (bonus * priced * log_policy).sum(1)
        importance = (policy[taken] / rows.chance).clamp(max=3)
        gain = gain + importance * (margin - known[taken]).clamp(-8, 8)

        worth = model.worth_of(hidden, action)[taken[0], :, rows.true[taken].long()]
        pricing = functional.huber_loss(worth[:, 0], margin, delta=6.0)
        winning = functional.binary_cross_entropy_with_logits(worth[:, 1], rows.won)

        weight = sensible.float()
        weight[:, SILENCE] = 8  # its event is the standing bid, which matters most
        weight *= (rows.prior > 0) & (rows.prior < 1)
        truth = functional.binary_cross_entropy_with_logits(
            model.truth(hidden, rows.prior), rows.true.float(), weight, reduction="sum"
        )
        cups = functional.cross_entropy(
            model.guess_cup(rows.guess, rows.cup_logits).flatten(0, 1), rows.holding.flatten()
        )
        loss: Tensor = -gain.mean() + pricing + 0.7 * winning + truth / (12 * len(action))
        return loss + 0.2 * cups


def frozen_actor(model: Model, rng: np.random.Generator, *, favourite: bool = False) -> Actor:
    """Return an actor that plays the model as a bot does, or only its `favourite` calls."""

    @torch.no_grad()
    def play(decisions: Observations) -> Ints:
        _, table, faces, _, sensible, *_ = map(torch.from_numpy, decisions)
        logits = model.logits(model.hidden(table, faces), sensible)
        policy = playing_policy(logits.numpy(), decisions.sensible)
        return policy.argmax(1) if favourite else sample(policy, rng)

    return play


def _turn_weight(sensible: Tensor) -> Tensor:
    return torch.where(sensible[:, SILENCE], _OFF_TURN, 1.0)
