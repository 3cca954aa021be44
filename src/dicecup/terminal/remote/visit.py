"""A stay at a web table. One thread follows the table; the main one takes what is typed."""

import threading
from collections.abc import Generator
from contextlib import closing, suppress

from dicecup.table.shapes import TableView
from dicecup.terminal import rulebook, show
from dicecup.terminal.keywords import keyword
from dicecup.terminal.remote.client import Client, Unreachable
from dicecup.terminal.remote.narration import narrate, show_standings
from dicecup.terminal.remote.orders import order_for
from dicecup.terminal.remote.prompt import LivePrompt
from dicecup.terminal.remote.snapshot import Snapshot
from dicecup.terminal.saving import tell_command
from dicecup.terminal.screen import Screen
from dicecup.words import Message, Refusal

_LONGEST_RETRY = 5.0  # seconds


class Visit:
    def __init__(self, screen: Screen, client: Client) -> None:
        self._screen, self._client = screen, client
        self._table = Snapshot(client.view())
        self._changed = threading.Condition()  # also keeps the two threads' lines apart
        self._over = threading.Event()
        self._fault: Exception | None = None
        self._live = LivePrompt(self._prompt) if screen.interactive else None

    def run(self, name: str | None) -> None:
        narrate(self._screen, None, self._table)
        keeps_seat = self._table.seat is not None
        lines = self._live.lines(self._start_following, self._over) if self._live else self._piped()
        try:
            with suppress(KeyboardInterrupt, EOFError), closing(lines):
                for line in lines:
                    if keyword(line)[0] == "quit":
                        break
                    if self._obey(line) == "leave":
                        return
        finally:
            with self._changed:
                self._over.set()
        if self._fault:
            raise self._fault
        if keeps_seat and name:
            lead_in = Message("remote.come_back")
            tell_command(self._screen, lead_in, "join", self._client.link, "--name", name)

    def _prompt(self) -> str:
        return self._screen.words(self._table.prompt)

    def _piped(self) -> Generator[str, None, None]:
        """A script cannot see the table, so each line waits until it makes sense."""
        self._start_following()
        if self._table.seat is None:
            self._wait_for("over")
            return
        while not self._over.is_set():
            line = self._screen.read_line()
            word = keyword(line)[0]
            if line and word in (None, "yes", "no") and not self._wait_for(word or "call"):
                return
            yield line

    def _wait_for(self, wanted: str) -> bool:
        """Whether the moment for a call, or a yes or no, came before the game's end."""
        with self._changed:
            while not self._over.is_set() and self._table.view["phase"] != "over":
                table = self._table
                asked = table.awaited and table.view["phase"] != "reveal"
                may_shout = table.view["aloud"] and table.own is not None
                if table.my_turn or asked or (wanted == "call" and may_shout):
                    return True
                self._changed.wait(0.5)  # Windows cannot interrupt an endless wait
        return False

    def _start_following(self) -> None:
        threading.Thread(target=self._follow, daemon=True).start()

    def _follow(self) -> None:
        delay = 0.0  # until the next try; 0 while all is well
        while not self._over.wait(delay):
            try:
                table = self._table
                if not self._screen.interactive and table.view["phase"] == "reveal":
                    with suppress(Refusal):  # the reveal may have ended meanwhile
                        self._send("")
                view = self._client.view(None if delay else self._table.view["version"])
                if delay:
                    self._tell(Message("remote.reconnected"))
                delay = 0.0
                self._update(view)
            except Unreachable:
                if not delay:
                    self._tell(Message("remote.reconnecting"))
                delay = min(max(2 * delay, 0.25), _LONGEST_RETRY)
            except Exception as fault:  # the seat or the table is gone: the main thread says so
                with self._changed:
                    self._fault = None if self._over.is_set() else fault
                    self._over.set()
                    self._changed.notify_all()

    def _update(self, view: TableView) -> None:
        with self._changed:
            if view["version"] > self._table.view["version"] and not self._over.is_set():
                old, self._table = self._table, Snapshot(view)
                narrate(self._screen, old, self._table)
                self._changed.notify_all()
                if self._live:
                    self._live.refresh()

    def _tell(self, message: Message, style: str = "yellow") -> None:
        with self._changed:
            if not self._over.is_set():
                self._screen.say(message, style)

    def _obey(self, line: str) -> str | None:
        """The kind of command that the table carried out, if any."""
        try:
            with self._changed:
                if self._answer_here(keyword(line)[0]):
                    return None
            return self._send(line) if line or self._screen.interactive else None
        except Refusal as refusal:
            self._tell(refusal.message, "red")
            return None

    def _send(self, line: str) -> str | None:
        order = order_for(line, self._table)
        if order is None:
            return None
        view = self._client.command(order.kind, **order.fields)
        if order.kind != "leave":
            self._update(view)
        return order.kind

    def _answer_here(self, word: str | None) -> bool:
        """Do what needs no server."""
        screen, table = self._screen, self._table
        if word == "help":
            tally = table.rules.scoring == "tally"
            topics = ["shout"] if table.view["aloud"] else []
            topics += ["hint", "look", "rules", "score", "sit" if tally else "resign"]
            if table.hosting:
                topics += ["start", "bot", "move_on", *(["end"] if tally else [])]
            rulebook.show_help(screen, table.rules, [*topics, "give_up_seat", "quit"])
        elif word == "rules":
            rulebook.show_rules(screen, table.rules)
        elif word == "score":
            show_standings(screen, table)
        elif word in ("cup", "hint"):
            own, you = table.own, table.view["you"]
            if own is None or you is None:
                raise Refusal("no_cup_now")
            if word == "cup":
                show.position(screen, own, table.names, table.points)
            elif not you["hints"] or table.view["aloud"]:
                raise Refusal("hints_need_host")
            else:
                from dicecup.terminal.hints import show_hint  # the coach is slow to load

                show_hint(screen, own, table.names)
        else:
            return False
        return True
