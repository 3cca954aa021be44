"""A whole training run, with checkpoints from which it resumes exactly."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from pickle import UnpicklingError
from random import Random
from typing import Any, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch.optim.swa_utils import AveragedModel

from dicecup.network.layers import VERSION, Weights
from dicecup.training import mix
from dicecup.training.batch import Batch
from dicecup.training.learner import Learner
from dicecup.training.model import Model, use_one_thread
from dicecup.words import Refusal, excerpt

_ONLOOKERS = 0.06
_SAVE_EVERY = 100  # steps

# Schedules: some steps, the values at those steps, and the factor that the last `_COOLING` of a run
# brings the value down by. The entropy bonus is in units of `features.margin_unit`.
_RATE = (0, 8, 500, 1200), (3e-4, 2e-3, 1.2e-3, 8e-4), 0.2
_HEADS_UP_ENTROPY = (0, 200, 900), (0.22, 0.14, 0.095), 0.72
_TABLE_ENTROPY = (0, 200, 900), (0.1, 0.04, 0.022), 0.55
_PULL = (0, 400, 1000), (3.0, 3.0, 0.4), 0.5
_COOLING = 0.5
_AVERAGED = 0.05  # the result is the mean of the weights over this last share of the steps

_Part: TypeAlias = torch.nn.Module | torch.optim.Optimizer


@dataclass(frozen=True, slots=True)
class Plan:
    seed: int
    steps: int  # in each, every table plays a round
    tables: int


def train(
    plan: Plan,
    checkpoint: Path | None = None,
    progress: Callable[[int, int], object] = lambda steps, decisions: None,
) -> Weights:
    """Train a network. On one machine a plan fixes the weights, however often it is resumed."""
    use_one_thread()
    saved = _load_checkpoint(checkpoint, plan) if checkpoint and checkpoint.exists() else None
    batch = Batch(mix.openings(plan.tables, Random(plan.seed)), np.random.default_rng(plan.seed))
    opponents, learner, decisions = mix.Opponents(batch), Learner(Model(plan.seed), batch), 0
    average = AveragedModel(learner.model)
    parts: list[_Part] = [learner.model, average, *learner.optimisers]
    if saved:
        for part, state in zip(parts, saved["parts"], strict=True):
            part.load_state_dict(state)
        batch.rounds, batch.rng.bit_generator.state = saved["steps"], saved["rng"]
        for array, kept in zip(_arrays(opponents), saved["arrays"], strict=True):
            array[...] = kept.numpy()
        decisions = saved["decisions"]
    while batch.rounds < plan.steps:
        rate, heads_up, table, pull = (
            _scheduled(batch.rounds, plan.steps, *schedule)
            for schedule in (_RATE, _HEADS_UP_ENTROPY, _TABLE_ENTROPY, _PULL)
        )
        entropy = np.where(batch.players == 2, heads_up, table * 4 / batch.players)
        opponents.seat()
        batch.deal()
        margins, won = batch.play([learner], _ONLOOKERS)
        decisions += learner.learn(margins, won, rate, entropy.astype(np.float32), pull)
        if batch.rounds > (1 - _AVERAGED) * plan.steps:
            average.update_parameters(learner.model)
        if checkpoint and batch.rounds % _SAVE_EVERY == 0:
            _save_checkpoint(checkpoint, plan, opponents, parts, decisions)
        progress(batch.rounds, decisions)
    learner.model.load_state_dict(average.module.state_dict())
    return learner.model.weights()


def _scheduled(
    step: int, steps: int, at: Sequence[int], values: Sequence[float], left: float
) -> float:
    cooled = np.interp(step / steps, (1 - _COOLING, 1), (1, left))
    return float(np.interp(step, at, values) * cooled)


def _arrays(opponents: mix.Opponents) -> list[NDArray[Any]]:
    """Return the arrays that carry over from round to round."""
    seats, ends = opponents.batch.seats, opponents.ends
    habits = seats.habit.view(np.float32)
    return [ends, opponents.habit_until, habits, seats.remembers, seats.memory, seats.total]


def _save_checkpoint(
    path: Path, plan: Plan, opponents: mix.Opponents, parts: list[_Part], decisions: int
) -> None:
    state = {
        "version": VERSION,
        "plan": asdict(plan),
        "steps": opponents.batch.rounds,
        "decisions": decisions,
        "rng": opponents.batch.rng.bit_generator.state,
        "parts": [part.state_dict() for part in parts],
        "arrays": [torch.from_numpy(array) for array in _arrays(opponents)],
    }
    partial = path.with_name(f"{path.name}.partial")
    torch.save(state, partial)
    partial.replace(path)


def _load_checkpoint(path: Path, plan: Plan) -> dict[str, Any]:
    try:
        saved: dict[str, Any] = torch.load(path, weights_only=True)
        version, begun = saved["version"], saved["plan"]
    except (OSError, RuntimeError, EOFError, UnpicklingError, LookupError, TypeError):
        raise Refusal("training_checkpoint_unreadable", file=excerpt(path.name)) from None
    if (version, begun) != (VERSION, asdict(plan)):
        options = " ".join(f"--{option} {value}" for option, value in begun.items())
        raise Refusal("training_checkpoint_foreign", file=excerpt(path.name), options=options)
    return saved
