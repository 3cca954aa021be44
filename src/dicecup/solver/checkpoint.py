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

_FORMAT = "dicecup checkpoint 2"


def save(training: Training, path: Path) -> None:
    header = {
        "format": _FORMAT,
        "round": _round(training),
        "least_won": training.least_won,
        "iterations": training.iterations,
        "used": [tree.used.tolist() for _, tree in training.seats],
    }
    checksum = 0
    with replacing(path) as file:
        for part in (json.dumps(header).encode() + b"\n", *_parts(training)):
            file.write(part)
            checksum = zlib.crc32(part, checksum)
        file.write(checksum.to_bytes(4))


def restore(training: Training, path: Path) -> None:
    with reading(path, "not_a_checkpoint") as file:
        line = file.readline(1000)
        header = json.loads(line)
        if header["format"] != _FORMAT:
            raise ValueError("another format")
        if header["round"] != _round(training):
            raise Refusal("checkpoint_rules")
        for (_, tree), (positions, edges) in zip(training.seats, header["used"], strict=True):
            if positions > len(tree.rung) or edges > len(tree.mass):
                raise Refusal("checkpoint_memory")
            tree.used[:] = positions, edges
        training.iterations, training.least_won = header["iterations"], header["least_won"]
        checksum = zlib.crc32(line)
        for part in _parts(training):
            file.readinto(part)
            checksum = zlib.crc32(part, checksum)
        if file.read(5) != checksum.to_bytes(4):
            raise ValueError("wrong checksum")


def _round(training: Training) -> str:
    return f"{training.duel.rules!r} {training.duel.dice}"


def _parts(training: Training) -> Iterator[Any]:
    for _, tree in training.seats:
        for names, used in zip((POSITION_FIELDS, EDGE_FIELDS), tree.used, strict=True):
            for name in names:
                yield getattr(tree, name)[:used].data.cast("B")
