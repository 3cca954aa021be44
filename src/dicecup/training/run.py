"""A whole training run, which a checkpoint lets go on exactly where it stopped."""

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
from dicecup.training.hall import Hall
from dicecup.training.learner import Learner
from dicecup.training.model import Model, use_one_thread
from dicecup.words import Refusal, excerpt

_ONLOOKERS = 0.06
_SAVE_EVERY = 100  # steps

# By step, and then the share that is left at the end. The last part of a run cools down to that.
# The entropy bonus is in units of the usual stake.
_RATE = (0, 8, 500, 1200), (3e-4, 2e-3, 1.2e-3, 8e-4), 0.2
_DUEL_ENTROPY = (0, 200, 900), (0.22, 0.14, 0.095), 0.72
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
    """The same plan gives the same weights on one machine, however often the run is stopped."""
    use_one_thread()
    saved = _read(checkpoint, plan) if checkpoint and checkpoint.exists() else None
    hall = Hall(mix.openings(plan.tables, Random(plan.seed)), np.random.default_rng(plan.seed))
    opponents, learner, decisions = mix.Opponents(hall), Learner(Model(plan.seed), hall), 0
    average = AveragedModel(learner.model)
    parts: list[_Part] = [learner.model, average, *learner.optimisers]
    if saved:
        for part, state in zip(parts, saved["parts"], strict=True):
            part.load_state_dict(state)
        hall.rounds, hall.rng.bit_generator.state = saved["steps"], saved["rng"]
        for array, kept in zip(_arrays(opponents), saved["arrays"], strict=True):
            array[...] = kept.numpy()
        decisions = saved["decisions"]
    while hall.rounds < plan.steps:
        rate, duel, table, pull = (
            _scheduled(hall.rounds, plan.steps, *schedule)
            for schedule in (_RATE, _DUEL_ENTROPY, _TABLE_ENTROPY, _PULL)
        )
        entropy = np.where(hall.players == 2, duel, table * 4 / hall.players).astype(np.float32)
        opponents.seat()
        hall.deal()
        margins, won = hall.play([learner], _ONLOOKERS)
        decisions += learner.learn(margins, won, rate, entropy, pull)
        if hall.rounds > (1 - _AVERAGED) * plan.steps:
            average.update_parameters(learner.model)
        if checkpoint and hall.rounds % _SAVE_EVERY == 0:
            _write(checkpoint, plan, opponents, parts, decisions)
        progress(hall.rounds, decisions)
    learner.model.load_state_dict(average.module.state_dict())
    return learner.model.weights()


def _scheduled(
    step: int, steps: int, at: Sequence[int], values: Sequence[float], left: float
) -> float:
    cooled = np.interp(step / steps, (1 - _COOLING, 1), (1, left))
    return float(np.interp(step, at, values) * cooled)


def _arrays(opponents: mix.Opponents) -> list[NDArray[Any]]:
    """All that carries over from round to round."""
    seats = opponents.hall.seats
    habits = seats.habit.view(np.float32)
    return [
        opponents.ends,
        opponents.habit_until,
        habits,
        seats.remembers,
        seats.memory,
        seats.total,
    ]


def _write(
    path: Path, plan: Plan, opponents: mix.Opponents, parts: list[_Part], decisions: int
) -> None:
    state = {
        "version": VERSION,
        "plan": asdict(plan),
        "steps": opponents.hall.rounds,
        "decisions": decisions,
        "rng": opponents.hall.rng.bit_generator.state,
        "parts": [part.state_dict() for part in parts],
        "arrays": [torch.from_numpy(array) for array in _arrays(opponents)],
    }
    partial = path.with_name(f"{path.name}.partial")
    torch.save(state, partial)
    partial.replace(path)


def _read(path: Path, plan: Plan) -> dict[str, Any]:
    try:
        saved: dict[str, Any] = torch.load(path, weights_only=True)
        version, begun = saved["version"], saved["plan"]
    except (OSError, RuntimeError, EOFError, UnpicklingError, LookupError, TypeError):
        raise Refusal("training_checkpoint_unreadable", file=excerpt(path.name)) from None
    if (version, begun) != (VERSION, asdict(plan)):
        options = " ".join(f"--{option} {value}" for option, value in begun.items())
        raise Refusal("training_checkpoint_foreign", file=excerpt(path.name), options=options)
    return saved
