"""The table service's adapter for the terminal.

Its clock stands still, so the table waits for as long as people take.
"""

import time
from itertools import count
from random import Random, SystemRandom

from dicecup.bots.memory import Memory
from dicecup.game.game import Game, Player
from dicecup.game.score import Score
from dicecup.service.history import History
from dicecup.service.tables import TableService
from dicecup.table import Context
from dicecup.table.model import actions, commands
from dicecup.table.model.state import Options, Table
from dicecup.table.transitions import hints
from dicecup.table.views.schemas import TableView
from dicecup.table.views.table import private_view, public_view
from dicecup.terminal.client import Quit
from dicecup.terminal.instructions import Instruction
from dicecup.terminal.local.memory_file import MemoryFile
from dicecup.terminal.local.players import Players
from dicecup.terminal.snapshot import Snapshot
from dicecup.words import Refusal


def random_source(seed: int | None, purpose: str) -> Random:
    """Return a generator for one purpose, so that a seed's dice do not depend on the calls."""
    return SystemRandom() if seed is None else Random(f"{seed} {purpose}")


class LocalConnection:
    def __init__(
        self,
        game: Game,
        players: Players,
        *,
        dice: Random,
        rng: Random,
        hints: bool,
        memory_file: MemoryFile,
    ) -> None:
        self._players, self._ids = players, count()
        self.memory_file = memory_file
        self._kept: dict[int, Memory] = {}  # by player: what the file has
        self._connected = {player.name for player in game.players if not player.bot}
        table = Table("", "", game.rules, options=Options(hints=hints), watched=True)
        history = History({(table.game, n): round_ for n, round_ in enumerate(game.rounds, 1)})
        context = Context(time.time(), dice, rng, self._connected, bot_pace=0)
        self._service = TableService(table, history, context, players.bot_for)
        self._service.apply(actions.Resume(game))
        self._carry_memories()

    def views(self) -> list[TableView]:
        table, now = self._service.table, self._service.context.now
        public, keys = public_view(table), [seat.key for seat in table.seats if seat.key]
        return [{**public, **private_view(table, key, now)} for key in keys or (None,)]

    def send(self, instruction: Instruction) -> list[TableView]:
        action = self._action(instruction)
        if instruction.kind == "remember":
            self.memory_file.forget(self._service.table.seats[instruction.seat].name)
        self._service.apply(action)
        self._carry_memories()
        return self.views()

    def take_hint(self, seat: int) -> None:
        if not hints.allowed(self._service.table):
            raise Refusal("hints_need_flag")
        self._service.apply(actions.TakeHint(self._service.table.seats[seat].key or ""))

    def help_topics(self, table: Snapshot) -> list[str]:
        topics = ["cut_in", "peek"] if table.rules.cut_in and len(table.people) > 1 else []
        drop_in = table.rules.scorer.drop_in
        return topics + (["join", "bot", "out", "leave", "end"] if drop_in else ["resign"])

    @property
    def score(self) -> Score:
        sheet = self._service.table.sheet
        assert sheet is not None
        return sheet.score

    @property
    def bots_to_ask(self) -> bool:
        return self._service.decision_is_due

    def ask_bots(self) -> None:
        self._service.tick()
        self._carry_memories()

    def manage(self, kind: str) -> None:
        """Carry out a host's command that has no fields."""
        self._service.apply(self._action(Instruction(0, kind, {})))

    def game(self, *, closing: bool = False) -> Game:
        """Return the game so far. `closing` adds those who joined or left since the last deal."""
        game = self._service.game()
        seats = self._service.table.seats if closing else ()
        for seat in seats[len(game.players) :]:  # first, or those who left might end the game
            game = game.join(Player(seat.name, seat.bot))
        for index, seat in enumerate(seats):
            if seat.left and index not in game.score.resigned and not game.finished:
                game = game.resign(index)
        return game

    def _carry_memories(self) -> None:
        """Give Master its saved memory of each person who is new to it, and save what it learns."""
        file, table = self.memory_file, self._service.table
        if not table.has_master:
            return
        for seat in table.seats:
            memory = table.memory_of(seat)
            if seat.key is None or self._kept.get(seat.id) == memory:
                continue
            if seat.id not in self._kept:
                memory = file.recall(seat.name, table.rules.name) or memory
                command = commands.Remember(id=next(self._ids), type="remember", memory=memory)
                self._service.apply(actions.Send(seat.key, command))
            elif memory.ledger.rounds:
                file.keep(seat.name, memory)
            self._kept[seat.id] = memory

    def _action(self, instruction: Instruction) -> actions.Action:
        """Return the action for an instruction. The keyboard may act for any seat, or the host."""
        table, (index, kind, fields) = self._service.table, instruction
        seat, id_ = table.seats[index], next(self._ids)
        if kind == "leave" and not table.rules.scorer.drop_in:
            raise Quit  # the game is saved, so leaving need not give it up
        if kind == "resign" and not table.rules.scorer.may_resign:
            kind = "leave"
        if kind in ("leave", "resign", "sit_out", "sit_in") and seat.left:
            raise Refusal("has_left", name=seat.label)
        match kind:
            case "join":
                self._connected.add(key := f"\n{id_}")  # no name can be the same
                return actions.Join(key, str(fields["name"]))
            case "add_bot":
                bot = self._players.bot(str(fields["bot"]), [seat.name for seat in table.seats])
                return actions.JoinBot(bot.name, bot.bot or "")
            case "sit_out" | "sit_in":
                return actions.Sit(seat.id, out=kind == "sit_out")
            case "leave" if seat.bot:
                return actions.Manage(commands.ForPlayer(id=id_, type="remove", player=seat.id))
        command = commands.read_command({"id": id_, "type": kind, **fields})
        if isinstance(command, commands.RunGame):
            return actions.Manage(command)
        if seat.key is None:
            raise Refusal("not_at_keyboard", name=seat.label)
        return actions.Send(seat.key, command)
