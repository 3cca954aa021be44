"""Copies any bot into a network, so that an adversary can train against it in the simulator."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

import numpy as np
import torch

from dicecup.bots.arena import deal
from dicecup.bots.base import Bot
from dicecup.game.rules import Rules
from dicecup.network.features import Features
from dicecup.network.layers import shipped
from dicecup.network.menu import ACTIONS, SILENCE, call_of, nearest_action
from dicecup.network.position import Floats
from dicecup.training.model import Model

_EXPLORATION = 0.15  # the share of random calls on turn: an adversary goes where the bot won't
_PASSES, _MINIBATCH, _RATE = 12, 256, 2e-3


def imitate(
    bot: Bot, rules: Rules, seats: int, decisions: int, seed: int, tick: Callable[[float], object]
) -> Model:
    """Train a network on `decisions` of the bot's. `tick` gets each share of the work done."""
    examples = []
    for example in islice(_examples(bot, rules, seats, Random(seed)), decisions):
        examples.append(example)
        tick(1 / decisions)
    columns = map(np.array, zip(*examples, strict=True))
    table, faces, sensible, wanted = map(torch.from_numpy, columns)
    model, rng = Model.of(shipped()), np.random.default_rng(seed)
    passes = (rng.permutation(decisions) for _ in range(_PASSES))
    per_pass = max(decisions // _MINIBATCH, 1)
    batches = [batch for order in passes for batch in np.array_split(order, per_pass)]
    optimiser = torch.optim.Adam(model.parameters(), fused=True)
    for done, batch in enumerate(batches):
        optimiser.param_groups[0]["lr"] = _RATE * (1 - done / len(batches))
        optimiser.zero_grad()
        logits = model.logits(model.hidden(table[batch], faces[batch]), sensible[batch] > 0)
        torch.nn.functional.cross_entropy(logits, wanted[batch] * sensible[batch]).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
    return model


def _examples(bot: Bot, rules: Rules, seats: int, rng: Random) -> Iterator[list[Floats]]:
    while True:
        round_ = deal(rules, seats, rng)
        while round_.turn is not None:
            for seat in round_.bidding.callers():
                view = round_.view(seat)
                features, policy, wanted = Features(view), bot.policy(view), [0.0] * ACTIONS
                wanted[SILENCE] = max(1 - sum(policy.values()), 0) * (seat != view.turn)
                for said, chance in policy.items():
                    wanted[nearest_action(features.position, view.bidding, said)] += chance
                columns = features.table, features.faces, features.sensible, wanted
                yield [np.array(column, np.float32) for column in columns]
                call = rng.choices([*policy, None], [*policy.values(), wanted[SILENCE]])[0]
                if seat == view.turn and rng.random() < _EXPLORATION:
                    action = rng.choices(range(ACTIONS), features.sensible)[0]
                    call = call_of(features.position, view.bidding, action)
                if call:
                    round_ = round_.play(call, seat)
                    break
