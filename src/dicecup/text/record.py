"""A game as a TOML file that people can read and write. docs/records.md describes the format.

A record is data from anywhere: nothing in it is ever opened as a path or imported as a module.
"""

import os
from pathlib import Path

from dicecup.game.game import Game
from dicecup.text.files import Stamp, append, parse, read_bytes, stamp, within, write_atomically
from dicecup.text.record_reader import read_game
from dicecup.text.record_writer import write_heading, write_rounds
from dicecup.words import Refusal

MAX_RECORD_BYTES = 16_000_000  # over 20,000 rounds at a full table


def dumps(game: Game) -> str:
    return write_heading(game) + write_rounds(game)


def loads(text: str | bytes) -> Game:
    """Replay a record through the rules. A refusal names the round and the call that is wrong."""
    return read_game(parse(text, MAX_RECORD_BYTES))


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write atomically, and never a record that `load` would refuse as too big."""
    Recorder(path).save(game)


def load(path: str | os.PathLike[str]) -> Game:
    with within(Path(path)):
        return loads(read_bytes(Path(path), MAX_RECORD_BYTES))


class Recorder:
    """Saves one game again and again, without rewriting the rounds that are already there.

    New rounds are appended. After any other change, such as a newcomer, a corrected last round or
    someone else's edit, the whole file is written again.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._heading = ""
        self._rounds = 0
        self._last = ""  # the last round, as it was written
        self._stamp: Stamp | None = None

    def save(self, game: Game) -> None:
        heading, saved = write_heading(game), stamp(self.path)
        last = write_rounds(game, self._rounds - 1, self._rounds)
        same_game = (heading, last) == (self._heading, self._last)
        with within(self.path):
            if same_game and saved and saved == self._stamp:
                append(self.path, _encode(write_rounds(game, self._rounds), saved.size))
            else:
                write_atomically(self.path, _encode(heading + write_rounds(game), 0))
        self._heading, self._rounds = heading, len(game.rounds)
        self._last = write_rounds(game, self._rounds - 1)
        self._stamp = stamp(self.path)


def _encode(text: str, written: int) -> bytes:
    """Encode `text`, or refuse it if it would take a file of `written` bytes over the limit."""
    data = text.encode("utf-8")
    if written + len(data) > MAX_RECORD_BYTES:
        raise Refusal("file_too_big", limit=MAX_RECORD_BYTES // 1000)
    return data
