"""Play at a table on a server. One thread polls it for views, and the main one sends commands."""

import threading
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from functools import partial
from random import SystemRandom

from dicecup.bots import Bot, choose
from dicecup.table.from_json import view_from_json
from dicecup.terminal.client import Client, Quit
from dicecup.terminal.instructions import Instruction
from dicecup.terminal.keywords import keyword
from dicecup.terminal.remote.connection import RemoteConnection, Unreachable
from dicecup.terminal.remote.prompt import LivePrompt
from dicecup.terminal.screen import Screen
from dicecup.terminal.snapshot import Snapshot
from dicecup.words import Message, Refusal

_LONGEST_RETRY = 5.0  # seconds


class Live:
    def __init__(self, screen: Screen, connection: RemoteConnection, bot: Bot | None) -> None:
        self._screen, self._connection, self._bot = screen, connection, bot
        self._client = Client(screen, connection)
        self._changed = threading.Condition()  # also keeps the two threads' lines apart
        self._over = threading.Event()
        self._fault: Exception | None = None
        self._shown: int | None = None  # the step whose position was drawn
        self._prompt = LivePrompt(self._question) if screen.interactive and not bot else None

    def run(self) -> None:
        if self._seat is not None and not self._bot:
            self._screen.say(Message("play.tip"), "dim")
        self._tell(self._client.table)
        try:
            with suppress(Quit, KeyboardInterrupt, EOFError):
                if self._bot:
                    self._play_as_bot(self._bot)
                else:
                    self._listen()
        finally:
            with self._changed:
                self._over.set()
        if self._fault and not self._connection.left:
            raise self._fault

    @property
    def _seat(self) -> int | None:
        return next(iter(self._client.table.held), None)

    def _question(self) -> str:
        return self._screen.words(self._client.question(self._seat))

    def _listen(self) -> None:
        prompt = self._prompt
        lines = prompt.lines(self._follow, self._over) if prompt else self._piped_lines()
        with closing(lines):
            for line in lines:
                with self._changed:
                    after = self._client.handle_line(line, self._seat)
                    if self._connection.left:
                        self._over.set()
                        return
                    self._update(after)

    def _piped_lines(self) -> Generator[str]:
        """Yield a script's lines. It cannot see the table, so each waits until it makes sense."""
        self._follow()
        if self._seat is None:
            self._wait_for(lambda table: False)
            return
        while not self._over.is_set():
            line = self._screen.read_line()
            word = keyword(line)[0]
            is_time = partial(_is_time_for, word)
            if line and word in (None, "yes", "no") and not self._wait_for(is_time):
                return
            if line:
                yield line

    def _play_as_bot(self, bot: Bot) -> None:
        """Let a bot play until the game ends, or at a terminal through rematches too."""
        self._follow()
        rng, answered = SystemRandom(), -1

        def asks(table: Snapshot) -> bool:
            wanted = table.may_call(self._seat) or (table.phase == "tiebreak" and table.awaited)
            return bool(wanted) and table.view["step"] > answered

        while table := self._wait_for(asks, stay=self._screen.interactive):
            (seat,), step = table.held, table.view["step"]
            instruction = Instruction(seat, "tiebreak", {"agree": True, "step": step})
            if view := view_from_json(table.held[seat], self._client.past):
                if (call := choose(bot, view, rng)) is None:
                    answered = step
                    continue
                instruction = Instruction(seat, "call", {"call": str(call), "step": step})
            if self._send(instruction):
                answered = step

    def _send(self, instruction: Instruction) -> bool:
        """Send an instruction, and return False if it should be tried again.

        A refusal only means that the table has moved on.
        """
        try:
            self._update(Snapshot(self._screen, self._connection.send(instruction)))
        except Refusal as refusal:
            return not isinstance(refusal, Unreachable)
        return True

    def _wait_for(
        self, condition: Callable[[Snapshot], bool], *, stay: bool = False
    ) -> Snapshot | None:
        """Return the table once it meets `condition`, or None if the game ends first."""
        with self._changed:
            while not self._over.is_set() and (stay or self._client.table.phase != "over"):
                if condition(self._client.table):
                    return self._client.table
                self._changed.wait(0.5)  # Windows cannot interrupt an endless wait
        return None

    def _follow(self) -> None:
        threading.Thread(target=self._poll, daemon=True).start()

    def _poll(self) -> None:
        delay = 0.0  # until the next try; 0 while all is well
        while not self._over.wait(delay):
            try:
                table = self._client.table
                if not self._prompt and table.phase == "reveal" and table.awaited:
                    self._send(Instruction(table.awaited[0], "ready", {"step": table.view["step"]}))
                views = self._connection.views(None if delay else table.view["version"])
                if delay:
                    self._warn(Message("remote.reconnected"))
                delay = 0.0
                # A lower version than we had before asking means that a backup was restored.
                restored = views[0]["version"] < table.view["version"]
                self._update(Snapshot(self._screen, views), restored)
            except Unreachable:
                if not delay:
                    self._warn(Message("remote.reconnecting"))
                delay = min(max(2 * delay, 0.25), _LONGEST_RETRY)
            except Exception as fault:  # the seat or the table is gone: the main thread says so
                with self._changed:
                    self._fault = None if self._over.is_set() else fault
                    self._over.set()
                    self._changed.notify_all()

    def _update(self, table: Snapshot, restored: bool = False) -> None:
        with self._changed:
            newer = table.view["version"] > self._client.table.view["version"]
            if (newer or restored) and not self._over.is_set():
                self._tell(table)
                self._changed.notify_all()

    def _tell(self, table: Snapshot) -> None:
        self._client.update(table)
        if table.caller is not None and self._shown != table.view["step"]:
            self._shown = table.view["step"]
            self._client.show_position(table.caller)
        if self._prompt:
            self._prompt.refresh()

    def _warn(self, message: Message) -> None:
        with self._changed:
            if not self._over.is_set():
                self._screen.say(message, "yellow")


def _is_time_for(word: str | None, table: Snapshot) -> bool:
    """Return whether the table is ready for a call, or for a yes or a no."""
    may_shout = word is None and table.view["aloud"] and bool(table.cups)
    return table.caller is not None or (table.voting and bool(table.awaited)) or may_shout
