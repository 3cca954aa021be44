"""Run the service's slow jobs off the event loop."""

import asyncio
from collections import Counter, OrderedDict
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from typing import Any

from dicecup.serialization import dumps
from dicecup.server.http.job_process import JobProcess
from dicecup.service.requests import Job
from dicecup.words import Refusal

MAX_WAITING = 64  # in each queue
_CACHE_SIZE = 128


class JobQueues:
    """One queue for brief jobs and one for long ones, so that no hint waits behind a review."""

    def __init__(self, use_process: bool) -> None:
        self._brief = ThreadPoolExecutor(1, "coach")
        self._long = JobProcess() if use_process else ThreadPoolExecutor(1, "coach")
        self._waiting: Counter[bool] = Counter()
        self._cache: OrderedDict[bytes | None, asyncio.Future[str]] = OrderedDict()

    def check_room(self, long: bool) -> None:
        if self._waiting[long] >= MAX_WAITING:
            raise Refusal("too_fast")

    def is_cached(self, cache_key: bytes | None) -> bool:
        return cache_key in self._cache

    async def run(self, job: Job[Any], long: bool, cache_key: bytes | None = None) -> str:
        """Return a job's result as text. Jobs with the same `cache_key` share one run."""
        if (result := self._cache.pop(cache_key, None)) is None:
            result = asyncio.wrap_future((self._long if long else self._brief).submit(_run, job))
            self._waiting[long] += 1
            result.add_done_callback(lambda _: self._waiting.subtract([long]))
        if cache_key is not None:
            self._cache[cache_key] = result
            if len(self._cache) > _CACHE_SIZE:
                self._cache.popitem(last=False)
        try:
            return await asyncio.shield(result)
        except BrokenExecutor:
            self._cache.pop(cache_key, None)
            raise Refusal("try_again") from None

    def close(self) -> None:
        for executor in (self._brief, self._long):
            executor.shutdown(wait=False, cancel_futures=True)


def _run(job: Job[Any]) -> str:
    """Encode the result here too, since a long game is too much to encode on the event loop."""
    result = job.run()
    return result if isinstance(result, str) else dumps(result)
