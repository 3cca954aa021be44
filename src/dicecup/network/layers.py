"""The network's layers, and its weights file. NumPy and PyTorch run the same `trunk`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import BadZipFile

import numpy as np

from dicecup.game.rules import Rules
from dicecup.network.columns import FaceRow, GuessRow, TableRow
from dicecup.network.menu import ACTIONS, BIDS, EXACT, SLOTS
from dicecup.network.position import Floats
from dicecup.network.priors import count_chances
from dicecup.odds.chances import counting_rules
from dicecup.words import Refusal, excerpt

VERSION = 2  # of the inputs, the outputs and the shapes
SHIPPED = Path(__file__).with_name("weights.npz")

# The outputs that price an action: [margin, log-odds of winning] if its event is [false, true].
WORTH = 4
HOLDINGS = 6  # a cup adds 0 to 4, or more

_NARROW, _WIDE, _MIDDLE = 96, 256, 192
SHAPES = {
    "face": (FaceRow.WIDTH.value, _NARROW),
    "table": (TableRow.WIDTH.value, _WIDE),
    "faces": (_NARROW, _WIDE),
    "standing": (_NARROW, _WIDE),
    "middle": (_WIDE, _MIDDLE),
    "context": (_MIDDLE, _NARROW),
    "bids": (_NARROW, _NARROW),
    "deeper": (_NARROW, _NARROW),
    "endings": (_MIDDLE, _NARROW),
    "bids_policy": (_NARROW, 2 * SLOTS),
    "bids_truth": (_NARROW, 2 * SLOTS),
    "bids_worth": (_NARROW, 2 * SLOTS * WORTH),
    "endings_policy": (_NARROW, ACTIONS - BIDS),
    "endings_truth": (_NARROW, 2),
    "endings_worth": (_NARROW, (ACTIONS - BIDS) * WORTH),
    "cup": (GuessRow.WIDTH.value, _NARROW),
    "holdings": (_NARROW, 2 * HOLDINGS),
}

# An *ending* is an action that is no bid. For each, the output of `endings_truth` for its event.
EVENT_OF = [int(action == EXACT) for action in range(BIDS, ACTIONS)]

_RAREST = 0.04  # of the likeliest call's chance

Layer: TypeAlias = Callable[[str, Any], Any]


def trunk(layer: Layer, relu: Callable[[Any], Any], table: Any, faces: Any) -> tuple[Any, Any]:
    """Run the hidden layers. Return a row for the bids on each face, and one for the endings."""
    rows = relu(layer("face", faces.reshape(-1, FaceRow.WIDTH)))
    by_face = rows.reshape(-1, 6, _NARROW)
    pooled, standing = by_face.sum(1) / 3, (faces[:, :, FaceRow.IS_STANDING, None] * by_face).sum(1)
    table = relu(layer("table", table) + layer("faces", pooled) + layer("standing", standing))
    table = relu(layer("middle", table))
    bids = relu(layer("bids", rows).reshape(-1, 6, _NARROW) + layer("context", table)[:, None])
    deeper = relu(layer("deeper", bids.reshape(-1, _NARROW))).reshape(-1, 6, _NARROW)
    return bids + deeper, relu(layer("endings", table))


def playing_policy(logits: Floats, sensible: Any) -> Floats:
    """Return the policy without its rarest calls, which only training needs."""
    logits = np.where(sensible, logits, -np.inf)
    weights = np.exp(logits - logits.max(1, keepdims=True))
    weights *= weights >= _RAREST
    policy: Floats = weights / weights.sum(1, keepdims=True)
    return policy


@lru_cache(maxsize=256)
def holding_logits(rules: Rules, dice: int) -> Floats:
    """Return the prior logits, as [wild, holding], of what an unseen cup adds to a bid."""
    logits = np.empty((2, HOLDINGS), np.float32)
    for wild in (False, True):
        chances = count_chances(counting_rules(rules), dice, wild)
        holdings = np.minimum(np.arange(len(chances)), HOLDINGS - 1)
        logits[int(wild)] = np.log(np.bincount(holdings, chances, HOLDINGS) + 1e-12)
    return logits


@dataclass(frozen=True, eq=False)
class Weights:
    arrays: Mapping[str, Floats]  # for each layer, NAME.weight as [out, in] and NAME.bias

    def layer(self, name: str, rows: Floats) -> Floats:
        weight, bias = self.arrays[f"{name}.weight"], self.arrays[f"{name}.bias"]
        return rows @ weight.T + bias

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {"version": np.array(VERSION), **self.arrays}
        with path.open("wb") as file:
            np.savez(file, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Weights":
        name = excerpt(path.name)
        try:
            with np.load(path, allow_pickle=False) as file:
                arrays = dict(file)
        except (OSError, ValueError, EOFError, TypeError, BadZipFile) as error:
            raise Refusal("weights_unreadable", file=name, cause=excerpt(error, 100)) from None
        shapes: dict[str, tuple[int, ...]] = {"version": ()}
        for layer, (inputs, outputs) in SHAPES.items():
            shapes |= {f"{layer}.weight": (outputs, inputs), f"{layer}.bias": (outputs,)}
        found = {key: array.shape for key, array in arrays.items()}
        if found != shapes or arrays.pop("version") != VERSION:
            raise Refusal("weights_foreign", file=name, version=VERSION)
        return cls(arrays)


@cache
def shipped() -> Weights:
    return Weights.load(SHIPPED)
