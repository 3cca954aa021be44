"""One table with its history, as an adapter holds it in memory."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dicecup.bots import Bot
from dicecup.game.game import Game
from dicecup.service.history import History, additions
from dicecup.table import Context, Table, actions, apply, view
from dicecup.table.model.events import Event
from dicecup.table.model.state import Seat
from dicecup.table.transitions import autoplay, dispatch
from dicecup.table.views.schemas import TableView


@dataclass
class TableService:
    """Applies actions to a table, and collects what must be stored: `table` and `added`.

    Tables and histories are immutable, so an adapter whose write fails just drops this object.
    """

    table: Table
    history: History
    context: Context
    bot_for: Callable[[Seat], Bot] = autoplay.bot_for
    added: History = field(default_factory=History, init=False)

    def apply(self, action: actions.Action) -> tuple[Event, ...]:
        """Apply an action, and return its events. A `Refusal` leaves everything as it was."""
        before = self.table
        self.table, events = apply(before, action, self.context)
        self.remember(additions(before, events))
        return events

    def remember(self, added: History) -> None:
        self.history |= added
        self.added |= added

    @property
    def wake_at(self) -> float | None:
        """When `tick` is next due, if ever."""
        return dispatch.wake_at(self.table, self.context.now)

    @property
    def decision_is_due(self) -> bool:
        return autoplay.decision_is_due(self.table, self.context.now)

    def decide(self) -> actions.BotDecision:
        """Ask the bots for a call. This is the slow part of `tick`, and it changes nothing."""
        past = self.history.past(self.table)
        return autoplay.decide(self.table, self.context.now, self.context.rng, past, self.bot_for)

    def tick(self) -> None:
        """Do whatever is due: a bot's call, the end of a wait, or someone going away."""
        self.apply(actions.Tick(self.decide() if self.decision_is_due else None))

    def view(self, key: str | None) -> TableView:
        return view(self.table, key, self.context.now)

    def game(self, number: int | None = None) -> Game:
        return self.history.game(self.table, number)
