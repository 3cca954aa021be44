"""Wake each table when something is due: a bot's call, a deadline, a lease or its expiry.

Each room has one timer, in memory. The deadlines themselves are stored with the table, and a table
with nobody at it pauses, so whichever process its people come back to takes them up.
"""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from dicecup.server.live.hub import Hub
from dicecup.server.live.room import Room
from dicecup.server.storage.notices import Gap
from dicecup.table.model.actions import Tick
from dicecup.table.transitions import autoplay, presence
from dicecup.table.transitions.dispatch import wake_at
from dicecup.words import Refusal

_RECHECK_SECONDS = presence.SOCKET_LEASE / 6  # soon enough to renew a lease that is running short
_RETRY_SECONDS = 1.0
_CLOCK_SECONDS = 0.1
_DELETE_SECONDS = 600.0


class _Timer(NamedTuple):
    at: float  # by the event loop's clock, which nobody can set
    handle: asyncio.TimerHandle


class Scheduler:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._clock = hub.config.clock
        self._loop = asyncio.get_running_loop()
        self._timers: dict[Room, _Timer] = {}
        self._busy: set[Room] = set()
        self._bot_thread = ThreadPoolExecutor(1, thread_name_prefix="bots")
        hub.schedule = self._schedule

    async def run(self) -> None:
        """Keep the timers and the rooms up to date, until cancelled."""
        try:
            await asyncio.gather(
                self._follow_others(), self._follow_clock(), self._delete_old_tables()
            )
        finally:
            self._hub.stopping = True
            self._bot_thread.shutdown(wait=False)

    def _schedule(self, room: Room) -> None:
        """Set a room's timer, or drop the room if nothing more will happen in it."""
        if room in self._busy or self._hub.stopping:
            return
        if (seconds := self._seconds_to_wait(room)) is not None:
            self._set_timer(room, min(seconds, _RETRY_SECONDS) if room.in_doubt else seconds)
        elif not room.users:
            self._drop(room)

    def _seconds_to_wait(self, room: Room) -> float | None:
        """Return how soon the room needs attention, or None if it needs none."""
        now = self._clock()
        if room.stored is None or presence.expired(table := room.stored.table, now):
            return _RETRY_SECONDS if room.watchers else None
        due = wake_at(table, now)
        if not room.watchers:
            return None if due is None else due - now
        if not room.followed or presence.lease_is_short(table, room.connected, now):
            return 0
        return _RECHECK_SECONDS if due is None else min(due - now, _RECHECK_SECONDS)

    def _set_timer(self, room: Room, seconds: float) -> None:
        """Set a room's timer, unless it is set for sooner: letting that go off is cheaper."""
        at = self._loop.time() + seconds
        if timer := self._timers.get(room):
            if timer.at <= at:
                return
            timer.handle.cancel()
        # Timers count whole milliseconds, and must not go off just short of their time.
        self._timers[room] = _Timer(at, self._loop.call_later(seconds + 0.001, self._wake, room))

    def _drop(self, room: Room) -> None:
        if timer := self._timers.pop(room, None):
            timer.handle.cancel()
        self._hub.drop(room)

    def _wake(self, room: Room) -> None:
        del self._timers[room]
        if room in self._busy or self._hub.stopping:
            return
        if room.stored is not None and presence.expired(room.stored.table, self._clock()):
            room.wake_watchers()
        seconds = self._seconds_to_wait(room)
        if seconds is not None and (seconds <= 0 or (room.in_doubt and not room.lock.locked())):
            self._busy.add(room)
            self._hub.spawn(room, self._do_what_is_due(room))
        else:
            self._schedule(room)

    async def _do_what_is_due(self, room: Room) -> None:
        failed = True
        try:
            if room.watchers and not room.followed:
                await self._follow(room)
            else:
                await self._tick(room)
            failed = False
        finally:
            if failed:
                await asyncio.sleep(_RETRY_SECONDS)
                if room.users == 1 and not room.watchers:
                    room.stored = None  # nobody is waiting for it, so it is let go
            self._busy.discard(room)
            self._schedule(room)

    async def _follow(self, room: Room) -> None:
        """Ask to be told of other processes' writes to the room's table, and catch up."""
        room.followed = True  # before asking, so that a gap in the meantime is not overlooked
        try:
            await self._hub.refresh(room, await self._hub.store.follow(room.code))
        except Refusal:
            room.followed = False
            raise

    async def _tick(self, room: Room) -> None:
        decision = None
        if autoplay.decision_is_due(room.table, self._clock()):
            service = self._hub.service(room.table)  # no built-in bot needs the table's past
            decision = await self._loop.run_in_executor(self._bot_thread, service.decide)
        await self._hub.run(room, lambda service: service.apply(Tick(decision)))

    async def _follow_others(self) -> None:
        async for heard in self._hub.store.other_writes():
            if isinstance(heard, Gap):
                for room in list(self._hub.rooms.values()):
                    room.followed = False
                    self._schedule(room)
            elif changed := self._hub.rooms.get(heard.code):
                self._hub.spawn(changed, self._hub.refresh(changed, heard.revision))

    async def _follow_clock(self) -> None:
        """Set all timers afresh whenever the clock jumps, since deadlines are times of day."""
        last_offset = self._clock() - time.monotonic()
        while True:
            await asyncio.sleep(_CLOCK_SECONDS)
            offset = self._clock() - time.monotonic()
            if abs(offset - last_offset) > _CLOCK_SECONDS / 2:
                last_offset = offset
                for room in list(self._hub.rooms.values()):
                    self._schedule(room)

    async def _delete_old_tables(self) -> None:
        while True:
            with suppress(Refusal):
                await self._hub.store.delete_unused(presence.RECORD_EXPIRY)
            await asyncio.sleep(_DELETE_SECONDS)
