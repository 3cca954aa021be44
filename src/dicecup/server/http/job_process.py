"""A second process for long jobs.

On a thread they would hold the interpreter's lock, which every move needs several times over.
"""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future

from dicecup.processes import WorkerPool


class JobProcess:
    """An executor whose process starts when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._pool: WorkerPool | None = None

    def submit(self, function: Callable[..., str], *args: object) -> Future[str]:
        if self._pool is None:
            self._pool = WorkerPool(1, nice=5)  # moves come first
        try:
            return self._pool.submit(function, *args)
        except BrokenExecutor:
            self._pool = None
            return self.submit(function, *args)

    def shutdown(self, *, wait: bool, cancel_futures: bool) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait, cancel_futures=cancel_futures)
