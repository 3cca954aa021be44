"""A second process for long jobs.

On a thread they would hold the interpreter's lock, which every move needs several times over.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor


class JobProcess:
    """An executor whose process starts when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, function: Callable[..., str], *args: object) -> Future[str]:
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, spawn, initializer=_prepare)
        try:
            return self._pool.submit(function, *args)
        except BrokenExecutor:
            self._pool = None
            return self.submit(function, *args)

    def shutdown(self, *, wait: bool, cancel_futures: bool) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait, cancel_futures=cancel_futures)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops this
    if sys.platform != "win32":
        os.nice(5)  # moves come first
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
