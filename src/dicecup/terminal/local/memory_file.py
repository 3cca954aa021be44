"""Keep Master's memory of the people at this keyboard from one game to the next."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, TypedDict

from dicecup.bots.memory import Memory
from dicecup.serialization import dumps, from_json, to_json
from dicecup.terminal.history import player_key
from dicecup.terminal.screen import Screen
from dicecup.text.files import read_bytes, within, write_atomically
from dicecup.text.folders import data_folder
from dicecup.words import Refusal

_LARGEST = 10_000_000  # bytes


class _Stored(TypedDict):
    version: Literal[1]
    players: dict[str, dict[str, Memory]]  # by name, and then by preset


class MemoryFile:
    """If the file cannot be read or written, this warns once, and play goes on."""

    def __init__(self, screen: Screen, *, in_use: bool) -> None:
        """A file that is not `in_use` gives and keeps nothing, but can still forget."""
        self._screen, self._path, self.in_use = screen, data_folder() / "memory.json", in_use

    def recall(self, name: str, preset: str) -> Memory | None:
        if self.in_use:
            with self._warning():
                memory = self._load()["players"].get(player_key(name), {}).get(preset)
                return memory and memory.checked(preset)
        return None

    def keep(self, name: str, memory: Memory) -> None:
        if self.in_use:
            with self._warning():
                stored = self._load()  # afresh, since another game may be on
                stored["players"].setdefault(player_key(name), {})[memory.rules] = memory
                self._save(stored)

    def forget(self, name: str) -> None:
        """Drop a player from the file, or raise a `Refusal`."""
        with within(self._path):
            stored = self._load()
            if stored["players"].pop(player_key(name), None):
                self._save(stored)

    def _load(self) -> _Stored:
        if not self._path.exists():
            return {"version": 1, "players": {}}
        data = read_bytes(self._path, _LARGEST)
        with suppress(Refusal, ValueError, RecursionError):
            stored: _Stored = from_json(_Stored, json.loads(data))
            return stored
        raise Refusal("memory_unreadable")

    def _save(self, stored: _Stored) -> None:
        write_atomically(self._path, dumps(to_json(stored)).encode())

    @contextmanager
    def _warning(self) -> Iterator[None]:
        try:
            with within(self._path):
                yield
        except Refusal as refusal:
            self._screen.say(refusal.message, "red")
            self.in_use = False
