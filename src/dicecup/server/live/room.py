"""One process's copy of a table, for as long as the table is in use there."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from dicecup.server.storage.store import Stored
from dicecup.service.history import History
from dicecup.table import Table
from dicecup.table.transitions import presence
from dicecup.table.views.table import private_view, public_view
from dicecup.words import Refusal


@dataclass(eq=False)
class Watcher:
    """A socket or a long poll that waits for a table to change."""

    keys: frozenset[str] = frozenset()  # the seats that it keeps present
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(self, code: str, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.code = code
        self.stored: Stored | None = None
        self.past: History | None = None  # the latest rounds, once a hint has needed them
        self.lock = asyncio.Lock()
        self.users = 0  # the requests and tasks that keep it in memory
        self.watchers: list[Watcher] = []
        self.followed = False  # this process is told of other processes' writes
        self.in_doubt = False  # the database may hold a write that this copy lacks
        self._public_view: bytes | None = None  # of this version, as JSON

    @property
    def stored_table(self) -> Table:
        """The table, even if it has expired."""
        if self.stored is None:
            raise Refusal("no_such_table")
        return self.stored.table

    @property
    def table(self) -> Table:
        if presence.expired(table := self.stored_table, self._clock()):
            raise Refusal("table_expired")
        return table

    @property
    def connected(self) -> set[str]:
        return {key for watcher in self.watchers for key in watcher.keys}

    def update(self, stored: Stored, added: History | None = None) -> None:
        """Take on a newer copy. `added` is known only if this process made the change."""
        visible = self.stored is None or self.stored.table.version != stored.table.version
        self.stored = stored
        self.past = (self.past | added).only_past(stored.table) if self.past and added else None
        if visible:
            self._public_view = None
            self.wake_watchers()

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.changed.set()

    def has_seat(self, key: str) -> bool:
        return self.stored is not None and self.stored.table.seat_with_key(key) is not None

    def check_seat(self, key: str | None) -> None:
        if key is not None and not self.has_seat(key):
            raise Refusal("bad_token")

    def view(self, key: str | None) -> str:
        """Return a watcher's view as JSON. Its public part is encoded once for each version."""
        self.check_seat(key)
        table = self.table
        self._public_view = self._public_view or msgspec.json.encode(public_view(table))
        private = msgspec.json.encode(private_view(table, key, self._clock()))
        return (self._public_view[:-1] + b"," + private[1:]).decode()
