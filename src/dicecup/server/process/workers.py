"""Several server processes on one port."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory

from dicecup.processes import holding_ctrl_c, when_parent_ends
from dicecup.server import metrics
from dicecup.server.config import Config
from dicecup.server.process import run
from dicecup.server.process.logs import start_logging

log = logging.getLogger(__name__)

_CHECK_SECONDS = 0.5


def supervise(config: Config, listener: socket.socket, log_level: str) -> None:
    """Keep the workers running until told to stop."""
    start_logging(log_level)
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())

    def start() -> BaseProcess:
        spawn = multiprocessing.get_context("spawn")
        worker = spawn.Process(target=_work, args=(config, listener, log_level))
        with holding_ctrl_c():
            worker.start()
        return worker

    with TemporaryDirectory(prefix="dicecup-metrics-") as folder:
        if config.metrics:
            os.environ[metrics.SHARED_FOLDER] = folder
        workers = [start() for _ in range(config.workers)]
        while not stop.wait(_CHECK_SECONDS):
            for index, worker in enumerate(workers):
                if worker.pid is not None and not worker.is_alive():
                    log.warning("worker died", extra={"worker": worker.pid})
                    metrics.forget_worker(worker.pid)
                    workers[index] = start()
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(config: Config, listener: socket.socket, log_level: str) -> None:
    # A worker that outlived its supervisor would hold the port against the next start.
    when_parent_ends(lambda: signal.raise_signal(signal.SIGTERM))
    run.serve(config, listener, log_level)
