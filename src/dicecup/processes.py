"""Child processes that are never left behind, and that leave Ctrl-C to their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

_T = TypeVar("_T")


class WorkerPool(ProcessPoolExecutor):
    """A pool whose workers end with this process, however that ends."""

    def __init__(self, size: int, nice: int = 0) -> None:
        super().__init__(size, multiprocessing.get_context("spawn"), _prepare, (nice,))

    def submit(self, fn: Callable[..., _T], /, *args: Any, **kwargs: Any) -> Future[_T]:
        with holding_ctrl_c():  # this is where a worker is started
            return super().submit(fn, *args, **kwargs)

    def kill(self) -> None:
        """Stop the workers without waiting for their work."""
        for worker in list(self._processes.values()):
            worker.kill()


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """Put off Ctrl-C. A process started meanwhile never gets it, even during its imports."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker  # the app's Python does not have it

    resource_tracker.ensure_running()  # now, since starting it lets Ctrl-C through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def when_parent_ends(action: Callable[[], object]) -> None:
    """In a child process, do something as soon as its parent has gone."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            action()

    threading.Thread(target=watch, daemon=True).start()


def _prepare(nice: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # every core has a process already
    if sys.platform != "win32":
        os.nice(nice)
    when_parent_ends(lambda: os._exit(0))
