"""Show a table and act on typed lines, whether the table is local or on a server."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from dicecup.game.calls import call_in_words
from dicecup.game.round import Round, View
from dicecup.table.from_json import round_from_json, view_from_json
from dicecup.table.views.schemas import TableView
from dicecup.terminal import draw, rulebook
from dicecup.terminal.instructions import Instruction, instruction_for
from dicecup.terminal.keywords import keyword
from dicecup.terminal.narration import narrate, show_standings
from dicecup.terminal.screen import Screen
from dicecup.terminal.snapshot import Snapshot
from dicecup.words import Message, Refusal, listing


class Quit(Exception):
    """The user is done with the table, for now or for good."""


class Connection(Protocol):
    """The way to a table: `LocalConnection` or `RemoteConnection`."""

    def views(self) -> Sequence[TableView]:
        """Return a view for each seat that is held here, or else a spectator's."""

    def send(self, instruction: Instruction) -> Sequence[TableView]:
        """Carry out an instruction, and return the views afterwards."""

    def take_hint(self, seat: int) -> None:
        """Tell the table that the seat takes a hint. It may refuse."""

    def help_topics(self, table: Snapshot) -> list[str]:
        """Return the help topics that apply only to this kind of connection."""


class Client:
    def __init__(self, screen: Screen, connection: Connection, past: Iterable[Round] = ()) -> None:
        self._screen, self._connection = screen, connection
        self.past = tuple(past)  # the game's rounds, as far as they were seen
        self._narrated = False  # whether `table` has been narrated
        self.table = self.snapshot()
        draw.title(screen, self.table.rules, self.table.names)

    def snapshot(self) -> Snapshot:
        return Snapshot(self._screen, self._connection.views())

    def update(self, new: Snapshot) -> None:
        """Take on a newer snapshot, and narrate what has happened since the last."""
        old = self.table if self._narrated else None
        self.table, self._narrated = new, True
        if old and old.view["game"] != new.view["game"]:
            self.past = ()
        reveal = old.view["reveal"] if old else None
        known = reveal is not None and reveal["deal"] == new.view["deal"]
        if not known and (round_ := round_from_json(new.view)):
            self.past = (*self.past, round_)
        narrate(self._screen, old, new)

    def view(self, seat: int | None) -> View:
        """Return what `seat` knows of the round being bid, and of those seen from here."""
        held = self.table.held
        if seat not in held or not (view := view_from_json(held[seat], self.past)):
            raise Refusal("look_first" if seat is None and self.table.cups else "no_cup_now")
        return view

    def show_position(self, seat: int | None) -> None:
        table = self.table
        draw.position(self._screen, self.view(seat), table.names, table.points)
        if (seconds := table.view["seconds_left"]) is not None and seat == table.caller:
            self._screen.say(Message("remote.clock", count=round(seconds)), "yellow")

    def question(self, seat: int | None) -> Message:
        """Return the prompt for what the table wants from `seat` just now."""
        table, view = self.table, self.table.view
        name = table.names[seat] if seat is not None and len(table.held) > 1 else self._screen.you
        if seat is not None and seat == table.caller:
            bidding = table.biddings[-1]
            if not bidding.challenged:
                return Message("ask.call", name=name)
            *others, last = (call_in_words(call, ravens=False) for call in bidding.legal_calls())
            return Message("ask.answer", name=name, answers=listing(*others), last=last)
        if table.may_call(seat):
            return Message("remote.may_cut_in")
        if seat in table.awaited:
            asking = {"reveal": "ask.next", "tiebreak": "ask.tiebreak"}
            return Message(asking.get(table.phase, "remote.confirm"), name=name)
        if seat is not None and table.must_show_presence(seat):
            return Message("remote.still_there")
        if table.phase in ("lobby", "over"):
            return Message(f"remote.{table.phase}.{'host' if table.hosting else 'guest'}")
        if view["short_of_players"]:
            return Message("remote.short")
        if waiting := view["waiting_for"] if view["turn"] is None else [view["turn"]]:
            return Message("remote.waiting", name=table.names[waiting[0]])
        return Message("remote.shout" if table.cups else "remote.watching")

    def handle_line(self, line: str, seat: int | None) -> Snapshot:
        """Act on a line typed while `seat` was asked, and return a snapshot for `update`."""
        screen, table = self._screen, self.table
        try:
            match word := keyword(line)[0]:
                case "quit":
                    raise Quit
                case "help":
                    topics = ["hint", "why", "look", "rules", "score"]
                    if any(seat["bot"] == "master" for seat in table.view["seats"]):
                        topics.append("forget")
                    topics += self._connection.help_topics(table)
                    rulebook.show_help(screen, table.rules, [*topics, "quit"])
                case "rules":
                    rulebook.show_rules(screen, table.rules)
                case "score":
                    show_standings(screen, table)
                case "cup":
                    self.show_position(seat)
                case "hint" | "why":
                    self._coach(seat, in_full=word == "hint")
                case _ if instruction := instruction_for(line, table, seat):
                    table = Snapshot(screen, self._connection.send(instruction))
                    if instruction.kind == "remember":
                        screen.say(Message("read.forgotten"), "dim")
        except Refusal as refusal:
            screen.say(refusal.message, "red")
        return table

    def _coach(self, seat: int | None, *, in_full: bool) -> None:
        from dicecup.terminal import hints  # the coach is slow to load

        screen, table = self._screen, self.table
        if not in_full and (opened := round_from_json(table.view)):  # too late to be a help
            before = [round_ for round_ in self.past if round_ != opened]
            hints.show_last_calls(screen, opened, before, table.held, table.names)
            return
        view = self.view(seat)
        self._connection.take_hint(view.seat)
        if in_full:
            hints.show_hint(screen, view, table.names)
        else:
            hints.show_reason(screen, view)
