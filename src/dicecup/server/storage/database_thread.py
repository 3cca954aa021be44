"""Run SQL statements off the event loop."""

import asyncio
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeAlias

from dicecup.server.storage.database import Connection, Database
from dicecup.server.storage.faults import Faults

Statement: TypeAlias = tuple[str, Sequence[object]]
Rows: TypeAlias = list[tuple[Any, ...]]

_TIMEOUT_SECONDS = 8.0
_BATCH = 64


class _Transaction(NamedTuple):
    table: str
    first: Statement
    then: Sequence[Statement]
    answer: asyncio.Future[Rows]
    deadline: float


class DatabaseThread:
    """One connection on a thread of its own, with group commit.

    Jobs that queue up behind a commit share the next one, so the disk's speed does not limit the
    moves a second. If a commit fails, all its jobs are refused with `try_again`.
    """

    def __init__(self, database: Database, faults: Faults, *, writes: bool) -> None:
        self._database = database
        self._faults = faults
        self._batch = _BATCH if writes else 1
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Transaction | None] = SimpleQueue()
        self._unanswered: deque[_Transaction] = deque()
        self._watchdog: asyncio.TimerHandle | None = None
        self._db: Connection = None
        self._thread = threading.Thread(target=self._work, name="database", daemon=True)
        self._thread.start()

    async def close(self) -> None:
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join, _TIMEOUT_SECONDS)

    def run(self, table: str, first: Statement, *then: Statement) -> asyncio.Future[Rows]:
        """Run `first`, and `then` if that finds or changes rows. Return the rows once committed.

        Jobs for one table run in the order in which they were asked for.
        """
        deadline = self._loop.time() + _TIMEOUT_SECONDS
        job = _Transaction(table, first, then, self._loop.create_future(), deadline)
        self._unanswered.append(job)
        self._queue.put(job)
        if self._watchdog is None:
            self._watchdog = self._loop.call_at(deadline, self._give_up_on_late_jobs)
        return job.answer

    def _give_up_on_late_jobs(self) -> None:
        self._watchdog = None
        for job in self._unanswered:
            if job.deadline > self._loop.time():
                self._watchdog = self._loop.call_at(job.deadline, self._give_up_on_late_jobs)
                return
            if not job.answer.done():
                job.answer.set_exception(self._faults.report(TimeoutError()))

    def _answer(self, jobs: list[_Transaction], results: list[Rows] | Exception) -> None:
        for index, job in enumerate(jobs):
            self._unanswered.popleft()
            if job.answer.done():
                continue
            if isinstance(results, list):
                job.answer.set_result(results[index])
            elif isinstance(results, self._database.errors):
                job.answer.set_exception(self._faults.report(results))
            else:
                job.answer.set_exception(results)

    # The rest runs on the thread.

    def _work(self) -> None:
        jobs: list[_Transaction] = []
        while job := self._queue.get():
            jobs.append(job)
            if self._queue.empty() or len(jobs) == self._batch:
                self._finish(jobs)
                jobs = []
        if jobs:
            self._finish(jobs)
        self._disconnect()

    def _finish(self, jobs: list[_Transaction]) -> None:
        # In one order everywhere, so that two processes never wait for each other's rows.
        jobs.sort(key=attrgetter("table"))
        results: list[Rows] | Exception
        try:
            results = self._commit(jobs)
        except Exception as error:
            results = error
            self._disconnect()  # which rolls back
        with suppress(RuntimeError):  # the loop has closed, after giving up on this thread
            self._loop.call_soon_threadsafe(self._answer, jobs, results)

    def _commit(self, jobs: list[_Transaction]) -> list[Rows]:
        db = self._db = self._db or self._database.connect()
        if len(jobs) == 1 and not jobs[0].then:
            return [self._execute(jobs[0])]
        db.execute(self._database.begin)
        results = [self._execute(job) for job in jobs]
        db.execute("COMMIT")
        return results

    def _execute(self, job: _Transaction) -> Rows:
        if job.answer.done():  # its sender has been told to try again
            return []
        sql, values = job.first
        cursor = self._db.execute(self._database.sql(sql), values)
        rows: Rows = cursor.fetchall() if cursor.description else [()] * cursor.rowcount
        for sql, values in job.then if rows else ():
            self._db.execute(self._database.sql(sql), values)
        return rows

    def _disconnect(self) -> None:
        if self._db is not None:
            with suppress(self._database.errors):
                self._db.close()
        self._db = None
