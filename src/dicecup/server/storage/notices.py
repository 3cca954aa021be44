"""Hearing of other processes' writes.

On PostgreSQL each process has a listener, and a table's row names the listeners of the processes
where someone is watching it. A write notifies those but its own. So a table that is watched in one
process needs no notice, and one that is watched in several is right in all of them.
"""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import closing, suppress
from typing import NamedTuple

from dicecup.server.storage.database import Database
from dicecup.server.storage.database_thread import Statement

log = logging.getLogger(__name__)

# A listener is known by its backend's process id, and holds this lock on it while it lives.
_ALIVE = 0xD1CEC1
_RETRY_SECONDS = 1.0

# A suffix for the UPDATE of a table. Its parameter is the writer's own listener.
NOTIFY_OTHERS = """
    RETURNING (SELECT count(pg_notify('dicecup_' || listener, code || ':' || revision))
    FROM unnest(listeners) listener WHERE listener <> ?::integer)
"""
_FOLLOW = f"""
    UPDATE tables SET listeners = ?::integer || ARRAY(SELECT other FROM unnest(listeners) other
    WHERE other <> ?::integer AND NOT pg_try_advisory_xact_lock_shared({_ALIVE}, other))
    WHERE code = ? RETURNING revision
"""
_UNFOLLOW = "UPDATE tables SET listeners = array_remove(listeners, ?::integer) WHERE code = ?"


class Notice(NamedTuple):
    """Says that a table was written. Whoever cares reads the table from the database."""

    code: str
    revision: int


class Gap(NamedTuple):
    """Says that notices may have been missed, so that any table may have changed."""

    listener: int  # from here on, or 0 for none


def follow(code: str, listener: int) -> Statement:
    """Return the statement that adds `listener` to a table's row, and removes dead ones."""
    return _FOLLOW, (listener, listener, code)


def unfollow(code: str, listener: int) -> Statement:
    return _UNFOLLOW, (listener, code)


async def listen(database: Database) -> AsyncIterator[Notice | Gap]:
    loop, stop = asyncio.get_running_loop(), threading.Event()
    heard: asyncio.Queue[Notice | Gap] = asyncio.Queue()

    def tell(news: Notice | Gap) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(heard.put_nowait, news)

    # A thread, because psycopg's async mode refuses the event loop that Windows uses.
    threading.Thread(target=_listen, args=(database, tell, stop), daemon=True).start()
    try:
        while True:
            yield await heard.get()
    finally:
        stop.set()


def _listen(
    database: Database, tell: Callable[[Notice | Gap], None], stop: threading.Event
) -> None:
    while not stop.is_set():
        try:
            with closing(database.connect()) as db:
                db.execute("SET application_name = 'dicecup listener'")
                db.execute(f"SELECT pg_advisory_lock({_ALIVE}, pg_backend_pid())")
                (listener,) = db.execute("SELECT pg_backend_pid()").fetchone()
                db.execute(f"LISTEN dicecup_{listener}")
                log.info("listening for notices")
                tell(Gap(listener))
                while not stop.is_set():
                    for notify in db.notifies(timeout=_RETRY_SECONDS):
                        code, _, revision = notify.payload.partition(":")
                        if revision.isdigit():
                            tell(Notice(code, int(revision)))
        except database.errors:
            tell(Gap(0))
            stop.wait(_RETRY_SECONDS)
