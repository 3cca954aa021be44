"""Keep a game on disk while it is played, without ever writing over another."""

import os
import shlex
import subprocess
import sys
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Self

from dicecup.game.game import Game
from dicecup.terminal.screen import Screen
from dicecup.text import record
from dicecup.text.files import Stamp, read_bytes, stamp, within, write_atomically
from dicecup.text.folders import data_folder
from dicecup.text.program import program
from dicecup.words import Message, Refusal, printable


class Saver:
    def __init__(self, screen: Screen, path: Path, game: Game) -> None:
        self._screen = screen
        self._recorder = record.Recorder(path)
        self._written = game  # what may be written over: anything else is someone's work
        self._stamp: Stamp | None = None
        self._warned = False

    @classmethod
    def for_new_game(cls, screen: Screen, game: Game, path: Path | None) -> Self:
        if path is None:
            return cls(screen, fresh_path(game.rules.name), game)
        with within(path):
            if os.path.isfile(path) and path.stat().st_size:  # noqa: PTH113
                raise Refusal("record_exists")
        record.save(game, path)  # a bad path is better known now than after the first round
        return cls(screen, path, game)

    @classmethod
    def for_resumed_game(cls, screen: Screen, game: Game, source: Path, path: Path | None) -> Self:
        if path is not None and os.path.realpath(path) != os.path.realpath(source):
            return cls.for_new_game(screen, game, path)
        saver = cls(screen, source, game)
        saver._back_up_changes()
        return saver

    def save(self, game: Game) -> bool:
        """Save the game, and return whether that worked. A failure only warns, and play goes on."""
        try:
            self._back_up_changes()
            self._recorder.save(game)
        except Refusal as refusal:
            if not self._warned:
                self._screen.say(Message("save.failed", reason=refusal.message), "red")
            self._warned = True
            return False
        self._written, self._stamp, self._warned = game, stamp(self._recorder.path), False
        return True

    def _back_up_changes(self) -> None:
        """Copy the file aside if an editor, or the same game in another window, has changed it."""
        path = self._recorder.path
        if not os.path.isfile(path) or (found_stamp := stamp(path)) == self._stamp:  # noqa: PTH113
            return
        with within(path):
            found = read_bytes(path, record.MAX_RECORD_BYTES)
            if len(found) > record.MAX_RECORD_BYTES:  # cut off, so a copy would not be whole
                raise Refusal("record_exists")
            if found != record.dumps(self._written).encode("utf-8"):
                backup = _unused(path.with_name(f"{path.name}.bak"))
                write_atomically(backup, found)
                self._screen.say(Message("save.backup", name=backup.name), "dim")
        self._stamp = found_stamp

    def close(self, game: Game) -> None:
        """Save for the last time, elsewhere if need be, and say how to come back to the game."""
        path = self._recorder.path
        if not self.save(game):
            try:
                record.save(game, path := fresh_path(game.rules.name))
            except Refusal:
                self._screen.say(Message("save.lost"), "red")
                self._screen.verbatim(record.dumps(game))
                return
        if not game.finished:
            lead_in = Message("save.resume" if game.rounds else "save.nothing_yet")
            tell_command(self._screen, lead_in, "play", "--resume", str(path))
        elif game.rounds:
            tell_command(self._screen, Message("save.review"), "review", str(path))


def tell_command(screen: Screen, lead_in: Message, *arguments: str) -> None:
    """Print a `dicecup` command for the user to copy."""
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    screen.paragraph(lead_in)
    screen.verbatim(f"  {program()} {printable(quote(arguments))}", "bold")


def fresh_path(preset: str) -> Path:
    # The random part keeps apart two games that start in the same minute.
    name = f"{datetime.now():%Y-%m-%d-%H%M}-{preset}-{os.urandom(2).hex()}.toml"
    return _unused(data_folder() / "games" / name)


def find_record(path: Path, *, played: bool = False) -> Path:
    """Return `path`, or for the word "last" the game most recently saved in the data folder.

    With `played`, games that were left in their first round are passed over.
    """
    if str(path) != "last" or path.exists():
        return path
    games = [game for game in (data_folder() / "games").glob("*.toml") if game.is_file()]
    if not games:
        raise Refusal("no_saved_games")
    games.sort(key=lambda game: game.stat().st_mtime_ns, reverse=True)
    return next(filter(_has_rounds, games), games[0]) if played else games[0]


def _has_rounds(path: Path) -> bool:
    with within(path):
        return b"[[round]]" in read_bytes(path, record.MAX_RECORD_BYTES)


def _unused(path: Path) -> Path:
    """Return `path`, or if a file is there, the first numbered variant of it that is free."""
    variants = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(variant for variant in variants if not os.path.lexists(variant))
