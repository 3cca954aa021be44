"""Run the table service on this process's rooms, and commit each change before anyone sees it.

A room is this process's copy of one table, with its lock and its watchers.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from random import SystemRandom
from typing import TypeAlias, TypeVar

from dicecup.game.round import MEMORY
from dicecup.server import metrics
from dicecup.server.config import Config
from dicecup.server.live.room import Room, Watcher
from dicecup.server.storage.store import Store
from dicecup.service.history import History
from dicecup.service.tables import TableService
from dicecup.table import Context, Table, actions
from dicecup.table.model.commands import Command
from dicecup.words import Refusal

log = logging.getLogger(__name__)

_T = TypeVar("_T")
Work: TypeAlias = Callable[[TableService], _T]

_ATTEMPTS = 50  # how often to retry when another process writes first
_NO_HISTORY = History()


class _OutOfDateError(Exception):
    """The room's copy was older than the database's, and has been reloaded."""


class Hub:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.rooms: dict[str, Room] = {}
        self.stopping = False
        # Set by the scheduler, and called whenever a room's next deadline may have come nearer.
        self.schedule: Callable[[Room], None] = lambda room: None
        self._rng = config.rng or SystemRandom()
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def enter(self, code: str) -> AsyncIterator[Room]:
        """Yield a table's room, loaded, and keep it in memory meanwhile."""
        room = self.rooms.get(code) or self.rooms.setdefault(code, Room(code, self.config.clock))
        room.users += 1
        try:
            if room.stored is None:
                await self.refresh(room, revision=0)  # any will do, if another task loads first
            yield room
        finally:
            room.users -= 1
            self.schedule(room)

    @contextmanager
    def watching(self, room: Room, watcher: Watcher) -> Iterator[None]:
        room.watchers.append(watcher)
        self.schedule(room)
        try:
            yield
        finally:
            room.watchers.remove(watcher)
            self.schedule(room)

    def drop(self, room: Room) -> None:
        del self.rooms[room.code]
        if room.followed:
            self.store.unfollow(room.code)

    def service(
        self, table: Table, history: History = _NO_HISTORY, connected: Collection[str] = ()
    ) -> TableService:
        context = Context(
            self.config.clock(), self._rng, self._rng, connected, self.config.bot_pace
        )
        return TableService(table, history, context)

    async def create(self, table: Table, work: Work[_T]) -> _T | None:
        """Do `work` on a new table, and store that. Return None if its code is taken."""
        result = work(service := self.service(table))
        if not await self.store.create(service.table):
            return None
        log.info("table created", extra={"table": table.code, "rules": table.rules.name})
        metrics.TABLES_CREATED.inc()
        return result

    async def run(self, room: Room, work: Work[_T], *, reads_past: bool = False) -> _T:
        """Do `work` on the room's table, and return its result once any change is committed.

        If another process has written first, the work is done again on the newer table.
        """
        async with room.lock:
            try:
                for _ in range(_ATTEMPTS):
                    past = await self._past(room) if reads_past else _NO_HISTORY
                    with suppress(_OutOfDateError):
                        return await self._attempt(room, work, past)
                raise Refusal("try_again")
            finally:
                self.schedule(room)

    async def run_command(self, room: Room, command: Command, work: Work[_T]) -> _T:
        """Do as `run` does, with a metric and a log line for the command."""
        began = time.perf_counter()
        try:
            result = await self.run(room, work)
        finally:
            metrics.COMMAND_SECONDS.observe(time.perf_counter() - began)
        log.debug("command", extra={"table": room.code, "command": command.type})
        return result

    async def renew(self, room: Room) -> None:
        """Store that the room's sockets are open, unless the database refuses."""
        with suppress(Refusal):
            await self.run(room, lambda service: service.apply(actions.Renew()))

    async def disconnect(self, room: Room, keys: frozenset[str]) -> None:
        """Store that these keys have no socket left here, unless the database refuses."""
        if (gone := keys - room.connected) and not self.stopping:
            with suppress(Refusal):
                await self.run(room, lambda service: service.apply(actions.Disconnect(gone)))

    async def refresh(self, room: Room, revision: int | None = None) -> None:
        """Catch up with the database, unless the room already has `revision`."""
        async with room.lock:
            try:
                if revision is None or room.stored is None or room.stored.revision < revision:
                    await self._reload(room)
            finally:
                self.schedule(room)

    async def load_game(self, room: Room, number: int | None) -> TableService:
        """Return a service with all of one game, to read from, even if the table has expired."""
        await self.refresh(room)
        table = room.stored_table
        return self.service(table, await self.store.load_game(table, number))

    def spawn(self, room: Room, job: Coroutine[None, None, None]) -> None:
        """Run a coroutine in the background, and keep its room in memory meanwhile."""
        room.users += 1
        self._tasks.add(asyncio.create_task(self._run_spawned(room, job)))

    def stop(self) -> None:
        """Begin to shut down: end the long polls, but leave seats present for people to return."""
        self.stopping = True
        for room in self.rooms.values():
            room.wake_watchers()

    async def close(self) -> None:
        await asyncio.gather(*self._tasks)
        await self.store.close()

    async def _run_spawned(self, room: Room, job: Coroutine[None, None, None]) -> None:
        try:
            with suppress(Refusal):  # whatever is still due comes up again
                await job
        except Exception:
            log.exception("a job failed", extra={"table": room.code})
        finally:
            self._tasks.discard(asyncio.current_task())
            room.users -= 1
            if not (room.users or room.watchers):
                self.schedule(room)

    async def _attempt(self, room: Room, work: Work[_T], past: History) -> _T:
        service = None
        try:
            service = self.service(room.table, past, room.connected)
            result = work(service)
        except Refusal:
            await self._commit(room, service)
            raise
        await self._commit(room, service)
        return result

    async def _commit(self, room: Room, service: TableService | None) -> None:
        """Store what the service changed. Raise `_OutOfDateError` if it began from an old copy."""
        if service is None or room.stored is None or service.table is room.stored.table:
            # With nothing to write, no revision check will catch an old copy. Ask the database.
            if await self._reload(room):
                raise _OutOfDateError
            return
        room.in_doubt = True  # a write that is never answered may have been committed all the same
        if (stored := await self.store.save(room.stored, service.table, service.added)) is None:
            await self._reload(room)
            raise _OutOfDateError
        room.in_doubt = False
        room.update(stored, service.added)

    async def _past(self, room: Room) -> History:
        try:
            room.past = room.past or await self.store.load_rounds(room.stored_table, MEMORY)
        except Refusal as refusal:
            if refusal.code != "table_damaged":
                raise
            room.past = _NO_HISTORY  # a garbled old round is no reason to refuse a hint
        return room.past

    async def _reload(self, room: Room) -> bool:
        """Read the table again, and return whether the database held a newer one."""
        room.in_doubt = True
        stored = await self.store.load(room.code, room.stored.revision if room.stored else -1)
        room.in_doubt = False
        if stored is not None:
            room.update(stored)
        return stored is not None
