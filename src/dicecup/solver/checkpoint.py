"""Saving a training run, and resuming it.

The file is one line of JSON, the used part of each array as it lies in memory, and a checksum. It
is read straight into place, because a second copy of the trees would break the memory cap.
"""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dicecup.book.book import reading
from dicecup.solver.files import replacing
from dicecup.solver.training import Training
from dicecup.solver.tree import EDGE_FIELDS, POSITION_FIELDS
from dicecup.words import Refusal

_FORMAT, _WITHOUT_BEST = "dicecup checkpoint 2", "dicecup checkpoint 1"


def save(training: Training, path: Path) -> None:
    header = {
        "format": _FORMAT,
        "rules": repr(training.duel.rules),
        "dice": training.duel.dice,
        "least_won": training.least_won,
        "iterations": training.iterations,
        "used": [tree.used.tolist() for _, tree in training.seats],
    }
    checksum = 0
    with replacing(path) as file:
        for part in (json.dumps(header).encode() + b"\n", *_parts(training, _FORMAT)):
            file.write(part)
            checksum = zlib.crc32(part, checksum)
        file.write(checksum.to_bytes(4))


def restore(training: Training, path: Path) -> None:
    with reading(path, "not_a_checkpoint") as file:
        line = file.readline(1000)
        header = json.loads(line)
        if header["format"] not in (_FORMAT, _WITHOUT_BEST):
            raise ValueError("another format")
        duel = training.duel
        dice = tuple(header.get("dice", [duel.rules.dice] * 2))
        if (header["rules"], dice) != (repr(duel.rules), duel.dice):
            raise Refusal("checkpoint_rules")
        for (_, tree), (positions, edges) in zip(training.seats, header["used"], strict=True):
            if positions > len(tree.rung) or edges > len(tree.mass):
                raise Refusal("checkpoint_memory")
            tree.used[:] = positions, edges
        training.iterations = header["iterations"]
        training.least_won = header.get("least_won", training.least_won)
        checksum = zlib.crc32(line)
        for part in _parts(training, header["format"]):
            file.readinto(part)
            checksum = zlib.crc32(part, checksum)
        if file.read(5) != checksum.to_bytes(4):
            raise ValueError("wrong checksum")


def _parts(training: Training, format_: str) -> Iterator[Any]:
    for _, tree in training.seats:
        for names, used in zip((POSITION_FIELDS, EDGE_FIELDS), tree.used, strict=True):
            for name in names:
                if name != "best_sum" or format_ == _FORMAT:
                    yield getattr(tree, name)[:used].data.cast("B")
