"""The coach's work, kept off the event loop."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from dicecup import coach
from dicecup.game.round import Round
from dicecup.server.coaching.views import ROUND_MOVES
from dicecup.words import Refusal

_T = TypeVar("_T")

MAX_WAITING = 64  # requests for brief jobs, and as many for long ones
_ROUNDS_KEPT = 512


class Thinker:
    """Two threads. Long jobs take turns on one of them, so a hint never queues behind a review."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(2, "coach")
        self._long_job = asyncio.Lock()
        self._waiting: Counter[str] = Counter()
        # Everyone at a table opens the same review at once, so its rounds are graded only once.
        self._reviews: OrderedDict[Round, asyncio.Task[coach.RoundReview]] = OrderedDict()

    def close(self) -> None:
        for task in self._reviews.values():
            task.cancel()
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def briefly(self, job: Callable[[], _T]) -> _T:
        with self._place_in("brief"):
            return await self._run(job)

    async def at_length(self, job: Callable[[], _T]) -> _T:
        with self._place_in("long"):
            return await self._run_in_turn(job)

    def knows(self, rounds: list[Round]) -> bool:
        return all(round_ in self._reviews for round_ in rounds)

    async def review(self, rounds: list[Round]) -> list[coach.RoundReview]:
        with self._place_in("long"):
            return await asyncio.shield(asyncio.gather(*map(self._review, rounds)))

    def _review(self, round_: Round) -> asyncio.Task[coach.RoundReview]:
        # Like a round bid out loud, an endless one has its luck and its loser, but no grades.
        subject = replace(round_, aloud=True) if len(round_.moves) > ROUND_MOVES else round_
        task = self._reviews.pop(round_, None) or asyncio.create_task(
            self._run_in_turn(lambda: coach.review_round(subject))
        )
        self._reviews[round_] = task
        if len(self._reviews) > _ROUNDS_KEPT:
            self._reviews.popitem(last=False)
        return task

    async def _run(self, job: Callable[[], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, job)

    async def _run_in_turn(self, job: Callable[[], _T]) -> _T:
        async with self._long_job:
            return await self._run(job)

    @contextmanager
    def _place_in(self, line: str) -> Iterator[None]:
        if self._waiting[line] >= MAX_WAITING:
            raise Refusal("too_fast")
        self._waiting[line] += 1
        try:
            yield
        finally:
            self._waiting[line] -= 1
