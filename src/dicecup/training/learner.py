"""A policy gradient with an entropy bonus, which settles where plain self-play would circle.

The gradient is summed over all actions with the network's own prices, and the round's result
corrects the price of the one taken. A price is learnt for its bid being true and for it being
false, and the trainer knows which, so one round teaches something about every call.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from dicecup.network.layers import as_played
from dicecup.network.menu import SILENCE
from dicecup.network.position import Floats
from dicecup.training.hall import Decisions, Hall, Ints, Player
from dicecup.training.model import Model, is_hidden
from dicecup.training.muon import Muon

_BATCH = 1536
_EXPLORING = 0.03  # of calls on turn are drawn at random, so that every call gets a price
_OFF_TURN = 0.25  # of the entropy bonus and the exploring: a seat is asked so very often


class _Choices(NamedTuple):
    """What was thought when each decision was made."""

    action: Tensor
    chance: Tensor  # with which it was drawn
    edges: Tensor  # each action's price, less the policy's
    known: Tensor  # each action's price, knowing whether what it turns on is true
    luck: Tensor  # the known price of the action drawn, less the policy's


class Learner:
    """Plays as network 0 of a hall, and learns from each round."""

    def __init__(self, model: Model, hall: Hall) -> None:
        self.model, self.hall = model, hall
        named = list(model.named_parameters())
        self.optimisers: tuple[torch.optim.Optimizer, ...] = (
            Muon(p for name, p in named if is_hidden(name)),
            torch.optim.Adam(
                (p for name, p in named if not is_hidden(name)), betas=(0.9, 0.99), fused=True
            ),
        )
        self._steps: list[tuple[Decisions, _Choices]] = []

    @torch.no_grad()
    def __call__(self, decisions: Decisions) -> Ints:
        _, table, faces, prior, sensible, true, *_ = map(torch.from_numpy, decisions)
        hidden = self.model.hidden(table, faces)
        policy = self.model.logits(hidden, sensible).softmax(1)
        margins = self.model.worth(hidden)[:, :, 0]
        truth = self.model.truth(hidden, prior).sigmoid().where((prior > 0) & (prior < 1), prior)
        prices = margins[..., 0].lerp(margins[..., 1], truth)
        exploring = _EXPLORING * _keenness(sensible)[:, None]
        chances = policy.lerp(sensible / sensible.sum(1, keepdim=True), exploring)
        actions = draw(chances.numpy(), self.hall.rng)
        taken = torch.arange(len(actions)), torch.from_numpy(actions)
        edges = prices - (policy * prices).sum(1, keepdim=True)
        known = margins[..., 1].where(true, margins[..., 0])
        luck = known[taken] - (policy * known).sum(1)
        self._steps.append((decisions, _Choices(taken[1], chances[taken], edges, known, luck)))
        return actions

    def learn(self, margins: Floats, won: Floats, rate: float, entropy: Floats, pull: float) -> int:
        """Returns how many decisions there were.

        `entropy` is each table's bonus. `pull` draws the policy towards the one that the prices
        suggest, beside the gradient's 1: it finds neglected calls, but brings the prices' errors.
        """
        hall, steps, self._steps = self.hall, self._steps, []
        returns = torch.from_numpy(margins / hall.unit[hall.table_of])
        targets: list[Tensor] = []
        for decisions, choices in reversed(steps):
            # Later draws from the policy are luck, which earlier calls are spared. At a table of
            # two, one seat's luck is the other's misfortune.
            seats, tables = decisions.seat, hall.table_of[decisions.seat]
            targets.insert(0, returns[seats])
            returns[seats] -= choices.luck
            duel = hall.players[tables] == 2
            rivals = (2 * hall.seats.first[tables] + 1 - seats)[duel]
            returns[rivals] += choices.luck[duel]
        rows = [np.concatenate(column) for column in zip(*(s[0] for s in steps), strict=True)]
        columns = [
            *map(torch.from_numpy, [*rows, won[rows[0]], entropy[hall.table_of[rows[0]]]]),
            torch.cat(targets),
            *(torch.cat(column) for column in zip(*(s[1] for s in steps), strict=True)),
        ]
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
        order = torch.from_numpy(hall.rng.permutation(len(rows[0])))
        for batch in order.tensor_split(max(len(order) // _BATCH, 1)):
            self.model.zero_grad()
            self._loss(pull, *(column.index_select(0, batch) for column in columns[1:])).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0, foreach=True)
            for optimiser in self.optimisers:
                optimiser.step()
        return len(order)

    def _loss(self, pull: float, *columns: Tensor) -> Tensor:
        table, faces, prior, sensible, true, cup, spread, holding, *results = columns
        won, entropy, margin, action, chance, edges, known, _ = results
        model, taken = self.model, (torch.arange(len(action)), action)
        hidden = model.hidden(table, faces)

        logits = model.logits(hidden, sensible)
        policy, log_policy = logits.softmax(1), logits.log_softmax(1)
        bonus = (entropy * _keenness(sensible))[:, None]
        gain = (policy * (known - bonus * log_policy.detach())).sum(1)
        # That gradient fades for a call that is all but never made, however good it is.
        priced = (edges / bonus).masked_fill(~sensible, -1e9).softmax(1)
        gain = gain + pull * (bonus * priced * log_policy).sum(1)
        gain = gain + (policy[taken] / chance).clamp(max=3) * (margin - known[taken]).clamp(-8, 8)

        worth = model.worth_of(hidden, action)[taken[0], :, true[taken].long()]
        pricing = functional.huber_loss(worth[:, 0], margin, delta=6.0)
        winning = functional.binary_cross_entropy_with_logits(worth[:, 1], won)

        weight = sensible.float()
        weight[:, SILENCE] = 8  # the standing bid, on which most hangs
        weight *= (prior > 0) & (prior < 1)
        truth = functional.binary_cross_entropy_with_logits(
            model.truth(hidden, prior), true.float(), weight, reduction="sum"
        )
        cups = functional.cross_entropy(
            model.guess_cup(cup, spread).flatten(0, 1), holding.flatten()
        )
        return -gain.mean() + pricing + 0.7 * winning + truth / (12 * len(action)) + 0.2 * cups


def frozen(model: Model, rng: np.random.Generator) -> Player:
    """The model as a bot plays it, learning nothing."""

    @torch.no_grad()
    def play(decisions: Decisions) -> Ints:
        _, table, faces, _, sensible, *_ = map(torch.from_numpy, decisions)
        logits = model.logits(model.hidden(table, faces), sensible)
        return draw(as_played(logits.numpy(), decisions.sensible), rng)

    return play


def draw(chances: Floats, rng: np.random.Generator) -> Ints:
    sums = chances.cumsum(1, dtype=np.float64)
    drawn: Ints = (sums > rng.random((len(sums), 1)) * sums[:, -1:]).argmax(1)
    return drawn


def _keenness(sensible: Tensor) -> Tensor:
    return torch.where(sensible[:, SILENCE], _OFF_TURN, 1.0)
