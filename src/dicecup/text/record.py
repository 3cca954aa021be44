"""A game as a TOML file that people can read and write. docs/records.md describes the format.

A record is data from anywhere: nothing in it is ever opened as a path or imported as a module.
"""

import os
from pathlib import Path

from dicecup.game.game import Game
from dicecup.text.files import parse, read_bytes, within, write_atomically
from dicecup.text.record_reader import read_game
from dicecup.text.record_writer import write_game
from dicecup.words import Refusal

__all__ = ["MAX_RECORD_BYTES", "dumps", "load", "loads", "save"]

MAX_RECORD_BYTES = 2_000_000  # thousands of rounds at a full table


def dumps(game: Game) -> str:
    return write_game(game)


def loads(text: str | bytes) -> Game:
    """Replay a record through the rules. A refusal names the round and the call that is wrong."""
    return read_game(parse(text, MAX_RECORD_BYTES))


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write atomically, and never a record that `load` would refuse as too big."""
    data = dumps(game).encode("utf-8")
    with within(Path(path)):
        if len(data) > MAX_RECORD_BYTES:
            raise Refusal("file_too_big", limit=MAX_RECORD_BYTES // 1000)
        write_atomically(Path(path), data)


def load(path: str | os.PathLike[str]) -> Game:
    with within(Path(path)):
        return loads(read_bytes(Path(path), MAX_RECORD_BYTES))
