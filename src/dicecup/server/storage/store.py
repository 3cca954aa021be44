"""Load and save tables. The database is the truth: no process owns a table."""

import asyncio
import json
import logging
import re
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import msgspec

from dicecup.server.storage import notices
from dicecup.server.storage.database import Postgres, open_database, refusing_faults
from dicecup.server.storage.database_thread import DatabaseThread, Rows, Statement
from dicecup.server.storage.faults import Faults
from dicecup.server.storage.notices import Gap, Notice
from dicecup.service.history import History, round_numbers
from dicecup.table.model.state import Table
from dicecup.table.storage import codec
from dicecup.words import Refusal

log = logging.getLogger(__name__)

_SAVE = "UPDATE tables SET state = ?, active_at = ?, revision = ? WHERE code = ? AND revision = ?"
_SAVE_AND_NOTIFY = _SAVE + notices.NOTIFY_OTHERS
_CREATE = """
    INSERT INTO tables (code, revision, state, active_at, used_hour) VALUES (?, 0, ?, ?, ?)
    ON CONFLICT DO NOTHING
"""
_ROUNDS = """
    SELECT number, round FROM rounds WHERE code = ? AND game = ? AND number BETWEEN ? AND ?
"""
_PUT_ROUND = """
    INSERT INTO rounds (code, game, number, round) VALUES (?, ?, ?, ?)
    ON CONFLICT (code, game, number) DO UPDATE SET round = excluded.round
"""
_ADD_GAME = "INSERT INTO games (code, game, state) VALUES (?, ?, ?)"
_ACTIVE = """
    SELECT code, state FROM tables WHERE used_hour >= ? AND active_at > ?
    ORDER BY active_at DESC LIMIT ?
"""
_DELETE_SOME = """
    DELETE FROM tables WHERE used_hour < ?
    AND code IN (SELECT code FROM tables WHERE used_hour < ? LIMIT 20) RETURNING code
"""
_NOTE_UPTIME = "UPDATE uptime SET hours = CASE WHEN hours < ? THEN ? ELSE hours END RETURNING hours"

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_POLL_SECONDS = 1.0
_HEALTH_SECONDS = 1.0


class Stored(NamedTuple):
    table: Table
    revision: int  # rises on every write
    used_hour: int  # of the last write, by the servers' uptime


class Store:
    """The tables in one database. Any database fault is raised as the refusal `try_again`."""

    def __init__(self, path_or_url: str) -> None:
        self._database = database = open_database(path_or_url)
        with refusing_faults(database):
            db = database.connect()
            [(hours,)] = db.execute("SELECT hours FROM uptime").fetchall()
        self._set_uptime(hours)
        self._notifies = isinstance(database, Postgres)
        # The other connections close on a fault. This one shows `restore` that SQLite is in use.
        self._first_connection = db
        if self._notifies:
            db.close()
        self._listener = 0
        self._faults = Faults()
        self._health_write: asyncio.Task[None] | None = None
        self._health_written = 0.0
        self._writer = DatabaseThread(database, self._faults, writes=True)
        self._reader = DatabaseThread(database, self._faults, writes=False)

    async def close(self) -> None:
        with suppress(Refusal):
            await self._note_uptime()
        await self._reader.close()
        await self._writer.close()
        self._first_connection.close()

    async def check_health(self) -> None:
        """Refuse unless the database takes writes. Anyone may ask, so callers share one write."""
        if self._health_write is None or time.monotonic() > self._health_written + _HEALTH_SECONDS:
            self._health_written = time.monotonic()
            self._health_write = asyncio.create_task(self._note_uptime())
        await asyncio.shield(self._health_write)
        await self._read("SELECT 1")  # it may have gone down since
        self._faults.check()

    async def create(self, table: Table) -> bool:
        """Store a new table, and return False if its code is taken."""
        row = (table.code, _encode(table), table.bookkeeping.active_at, int(self._uptime))
        return bool(await self._writer.run(table.code, (_CREATE, row)))

    async def load(self, code: str, newer_than: int = -1) -> Stored | None:
        """Return the stored table, unless there is none or its revision is not newer."""
        query = "SELECT state, revision, used_hour FROM tables WHERE code = ? AND revision > ?"
        for state, revision, used_hour in await self._read(query, code, newer_than):
            with _decoding(code):
                return Stored(codec.decode_table(state), revision, used_hour)
        return None

    async def save(self, before: Stored, table: Table, added: History) -> Stored | None:
        """Commit `table` over `before`. Return None if someone else has written since."""
        after = Stored(table, before.revision + 1, int(self._uptime))
        active_at = table.bookkeeping.active_at
        row = (_encode(table), active_at, after.revision, table.code, before.revision)
        write = (_SAVE_AND_NOTIFY, (*row, self._listener)) if self._notifies else (_SAVE, row)
        more = list(_history_writes(table.code, added))
        if after.used_hour != before.used_hour:
            mark = "UPDATE tables SET used_hour = ? WHERE code = ?"
            more.append((mark, (after.used_hour, table.code)))
        return after if await self._writer.run(table.code, write, *more) else None

    async def other_writes(self) -> AsyncIterator[Notice | Gap]:
        """Yield other processes' writes to the tables that this one follows.

        After a `Gap`, no table is followed any more.
        """
        if self._notifies:
            async for heard in notices.listen(self._database):
                if isinstance(heard, Gap):
                    self._listener = heard.listener
                yield heard
        # SQLite can only tell that some other connection has written something.
        seen = None
        while True:
            with suppress(Refusal):
                if (version := await self._writer.run("", ("PRAGMA data_version", ()))) != seen:
                    seen = version
                    yield Gap(0)
            await asyncio.sleep(_POLL_SECONDS)

    async def follow(self, code: str) -> int:
        """Ask to be told of writes to a table, and return the revision that it has now."""
        if self._listener:
            rows = await self._writer.run(code, notices.follow(code, self._listener))
        else:
            rows = await self._read("SELECT revision FROM tables WHERE code = ?", code)
        return int(rows[0][0]) if rows else 0

    def unfollow(self, code: str) -> None:
        """Stop being told of a table. If this fails, it costs only some needless notices."""
        if self._listener:
            written = self._writer.run(code, notices.unfollow(code, self._listener))
            written.add_done_callback(asyncio.Future.exception)

    async def active(self, since: float, limit: int) -> list[Table]:
        """Return the tables that someone has been at since a time, the latest first."""
        tables = []
        for code, state in await self._read(_ACTIVE, int(self._uptime) - 1, since, limit):
            with suppress(Refusal), _decoding(code):
                tables.append(codec.decode_table(state))
        return tables

    async def delete_unused(self, idle_seconds: float) -> None:
        """Delete the tables that have lain unused while servers ran for that long.

        The date has no say, since a computer that has it wrong would delete everything.
        """
        await self._note_uptime()
        hour = int(self._uptime - idle_seconds / 3600) - 1
        while rows := await self._writer.run("", (_DELETE_SOME, (hour, hour))):
            log.warning("old tables deleted", extra={"tables": [code for (code,) in rows]})

    async def load_game(self, table: Table, number: int | None) -> History:
        """Load the history of one of a table's games; by default the latest that has begun."""
        number = table.latest_game if number is None else number
        if number == table.game:
            return await self.load_rounds(table)
        query = "SELECT state FROM games WHERE code = ? AND game = ?"
        if not (0 < number < table.game and (rows := await self._read(query, table.code, number))):
            return History()
        with _decoding(table.code):
            ended = codec.decode_table(rows[0][0])
        return History(games={number: ended}) | await self.load_rounds(ended)

    async def load_rounds(self, table: Table, most: int | None = None) -> History:
        """Load the finished rounds of a table's game: all, or the latest `most`."""
        if not (numbers := round_numbers(table, most)):
            return History()
        rows = await self._read(_ROUNDS, table.code, table.game, numbers[0], numbers[-1])

        def decode() -> History:
            with _decoding(table.code):
                return History(
                    {(table.game, n): codec.decode_round(table.rules, r) for n, r in rows}
                )

        return await asyncio.to_thread(decode)

    async def _read(self, query: str, *values: object) -> Rows:
        return await self._reader.run("", (query, values))

    @property
    def _uptime(self) -> float:
        """The hours for which any server has run on this database."""
        return self._hours_before + time.monotonic() / 3600

    def _set_uptime(self, hours: float) -> None:
        self._hours_before = hours - time.monotonic() / 3600

    async def _note_uptime(self) -> None:
        [(hours,)] = await self._writer.run("", (_NOTE_UPTIME, (self._uptime,) * 2))
        self._set_uptime(max(hours, self._uptime))


def _encode(table: Table) -> str:
    """Encode a table with msgspec, for speed, and in ASCII, which any database can hold."""
    text = msgspec.json.encode(codec.table_to_json(table)).decode()
    return text if text.isascii() else _NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], text)


@contextmanager
def _decoding(code: str) -> Iterator[None]:
    """Log and refuse a garbled row. The row is left as it is, for the server's owner to mend."""
    try:
        with codec.refusing_damage():
            yield
    except Refusal as refusal:
        if cause := refusal.__cause__:
            log.error("damaged table", extra={"table": code, "fault": type(cause).__name__})
        raise refusal from None


def _history_writes(code: str, added: History) -> Iterator[Statement]:
    for game, ended in added.games.items():
        yield _ADD_GAME, (code, game, _encode(ended))
    for (game, number), round_ in added.rounds.items():
        yield _PUT_ROUND, (code, game, number, codec.encode_round(round_))
