"""Tables in the database. It is the only truth: no process owns a table."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from dicecup.game.game import Game
from dicecup.server import codec
from dicecup.server.database import games, open_database, rounds, tables
from dicecup.table.changes import wake_at
from dicecup.table.state import Table
from dicecup.words import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

_CODES_PER_QUERY = 500


class Stored(NamedTuple):
    table: Table
    revision: int


class Store:
    """Each method is one transaction, off the event loop. A database fault is `try_again`."""

    def __init__(self, database: str) -> None:
        self._engine = open_database(database)
        self._threads = ThreadPoolExecutor(1, thread_name_prefix="store")

    def close(self) -> None:
        self._threads.shutdown()
        self._engine.dispose()

    async def ping(self) -> None:
        await self._run(lambda db: db.execute(sa.select(tables.c.code).limit(1)).all())

    async def create(self, table: Table) -> bool:
        """False if the code is taken."""
        insert = tables.insert().values(code=table.code, revision=0, **_row(table))
        try:
            await self._run(lambda db: db.execute(insert))
        except sa.exc.IntegrityError:
            return False
        return True

    async def load(self, code: str, newer_than: int = -1) -> Stored | None:
        query = sa.select(tables.c.state, tables.c.revision).where(
            tables.c.code == code, tables.c.revision > newer_than
        )
        row = await self._run(lambda db: db.execute(query).first())
        return Stored(codec.decode_table(row.state), row.revision) if row else None

    async def save(self, before: Stored, table: Table) -> bool:
        """Commit `table` over `before`. False if someone else has written since."""
        update = (
            tables.update()
            .where(tables.c.code == table.code, tables.c.revision == before.revision)
            .values(revision=before.revision + 1, **_row(table))
        )
        history = _history(before.table, table)

        def write(db: sa.Connection) -> bool:
            if not db.execute(update).rowcount:
                return False
            for statement in history:
                db.execute(statement)
            return True

        return await self._run(write)

    async def changed(self, revisions: Mapping[str, int]) -> list[str]:
        """The codes whose stored revision is past the one given."""
        codes, newer = list(revisions), list[str]()
        for start in range(0, len(codes), _CODES_PER_QUERY):
            some = tables.c.code.in_(codes[start : start + _CODES_PER_QUERY])
            rows = await self._rows(sa.select(tables.c.code, tables.c.revision).where(some))
            newer += [code for code, revision in rows if revision > revisions[code]]
        return newer

    async def claim_due(self, now: float, until: float) -> list[str]:
        """The tables that need a tick. Nobody else is told of them again before `until`."""
        due = tables.c.wake_at <= now
        if not await self._rows(sa.select(tables.c.code).where(due).limit(1)):
            return []  # an idle server takes no write lock
        claim = tables.update().where(due).values(wake_at=until).returning(tables.c.code)
        return [code for (code,) in await self._rows(claim)]

    async def active(self, since: float, limit: int) -> list[Table]:
        query = sa.select(tables.c.state).where(tables.c.active_at > since)
        rows = await self._rows(query.order_by(tables.c.active_at.desc()).limit(limit))
        return [codec.decode_table(state) for (state,) in rows]

    async def forget(self, idle_since: float) -> None:
        await self._run(
            lambda db: db.execute(tables.delete().where(tables.c.active_at < idle_since))
        )

    async def game(self, code: str, number: int | None) -> Game:
        """A table's game with its finished rounds; by default the latest that has begun."""
        stored = await self.load(code)
        if stored is None:
            raise Refusal("no_such_table")
        table = stored.table
        number = number or table.game - (table.score is None)
        if number != table.game:
            query = sa.select(games.c.state).where(games.c.code == code, games.c.game == number)
            if not (earlier := await self._rows(query)):
                raise Refusal("no_record")
            table = codec.decode_table(earlier[0].state)
        if table.score is None:
            raise Refusal("no_record")
        mine = (rounds.c.code == code) & (rounds.c.game == number)
        # The last round comes from the table itself, so that it agrees with the score just read.
        query = sa.select(rounds.c.round).where(mine, rounds.c.number < table.score.rounds)
        rows = await self._rows(query.order_by(rounds.c.number))
        last = (table.reveal.deal.round,) if table.reveal else ()
        return await asyncio.to_thread(
            lambda: table.as_game((*(codec.decode_round(table.rules, r) for (r,) in rows), *last))
        )

    async def _rows(self, statement: sa.Executable) -> list[sa.Row[*tuple[Any, ...]]]:
        return await self._run(lambda db: list(db.execute(statement)))

    async def _run(self, work: Callable[[sa.Connection], T]) -> T:
        def transaction() -> T:
            with self._engine.begin() as db:
                return work(db)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)
        except sa.exc.IntegrityError:
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            log.warning("database fault: %s", type(getattr(error, "orig", error)).__name__)
            raise Refusal("try_again") from None


def _row(table: Table) -> dict[str, object]:
    return {"state": codec.encode(table), "wake_at": wake_at(table), "active_at": table.active_at}


def _history(before: Table, table: Table) -> list[sa.Executable]:
    """What a change adds to the table's past: a game before a rematch, or a finished round."""
    if table.game != before.game:
        state = codec.encode(before)
        return [games.insert().values(code=table.code, game=before.game, state=state)]
    if table.reveal is None or table.reveal is before.reveal:
        return []
    key = {"code": table.code, "game": table.game, "number": table.reveal.score_before.rounds + 1}
    played = codec.encode(table.reveal.deal.round)
    if table.reveal.corrected:
        return [rounds.update().filter_by(**key).values(round=played)]
    return [rounds.insert().values(**key, round=played)]
