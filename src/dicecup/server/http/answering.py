"""Answering the questions that take thought: rationed, and off the event loop."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeAlias

from fastapi import FastAPI, Request
from starlette.responses import Response

from dicecup.server.config import Config
from dicecup.server.http.access import services
from dicecup.server.http.helper import Helper, run_as_json
from dicecup.server.http.limits import address_of
from dicecup.words import Refusal

Job: TypeAlias = Callable[[], object]  # a long one must pickle, so it is no lambda

MAX_WAITING = 64  # brief jobs, and as many long ones
_ANSWERS_KEPT = 128
_BYTES_PER_SHARE = 200_000
_MOST_SHARES = 80  # short of a whole ration, so that the longest record opens


async def answer(
    request: Request, job: Job, *, shares: int = 1, long: bool = False, key: Hashable = None
) -> Response:
    """The result of `job` as JSON, for `shares` of the sender's ration.

    Everyone at a table opens the same review at once. So requests with one `key` get one answer,
    and only the first takes any shares, or a party would use up its address's ration.
    """
    queues: _Queues = request.app.state.queues
    if (work := queues.kept.pop(key, None)) is None:
        pay(request, shares, long)
        work = queues.start(job, long, services(request).config)
    if key is not None:
        queues.keep(key, work)
        services(request).guards.commands.spend(address_of(request))
    try:
        return Response(await asyncio.shield(work), media_type="application/json")
    except BrokenExecutor:
        queues.kept.pop(key, None)
        raise Refusal("try_again") from None


def pay(request: Request, shares: int = 1, long: bool = False) -> None:
    """Take shares of the sender's ration, but none for a job that its queue has no room for."""
    if request.app.state.queues.waiting[long] >= MAX_WAITING:
        raise Refusal("too_fast")
    for _ in range(shares):
        services(request).guards.heavy.spend(address_of(request))


async def shares_for_reading(request: Request) -> int:
    """A long body uses up more of its sender's ration."""
    return min(len(await request.body()) // _BYTES_PER_SHARE, _MOST_SHARES)


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.queues = queues = _Queues()
    try:
        yield
    finally:
        queues.close()


class _Queues:
    """One for brief jobs and one for long ones, so that a hint never waits behind a review."""

    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, asyncio.Future[bytes]] = OrderedDict()
        self._threads = {long: ThreadPoolExecutor(1, "coach") for long in (False, True)}
        self._helper = Helper()
        self.waiting: Counter[bool] = Counter()

    def start(self, job: Job, long: bool, config: Config) -> asyncio.Future[bytes]:
        if long and config.helper:
            work = asyncio.wrap_future(self._helper.submit(job))
        else:
            work = asyncio.wrap_future(self._threads[long].submit(run_as_json, job))
        self.waiting[long] += 1
        work.add_done_callback(lambda _: self.waiting.subtract([long]))
        return work

    def keep(self, key: Hashable, work: asyncio.Future[bytes]) -> None:
        self.kept[key] = work
        if len(self.kept) > _ANSWERS_KEPT:
            self.kept.popitem(last=False)

    def close(self) -> None:
        self._helper.close()
        for pool in self._threads.values():
            pool.shutdown(wait=False, cancel_futures=True)
