"""Prometheus metrics. They are always counted, and shown only with `--metrics`."""

import os

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)
from starlette.requests import Request
from starlette.responses import Response

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # set for workers, so that any one can answer for all

COMMAND_SECONDS = Histogram("dicecup_command_seconds", "From a command to its commit or refusal")
REFUSALS = Counter("dicecup_refusals", "Errors sent to clients", ["code"])
TABLES_CREATED = Counter("dicecup_tables_created", "Tables created")
DATABASE_FAULTS = Counter("dicecup_database_faults", "Transactions that failed or timed out")
SOCKETS = Gauge("dicecup_sockets", "Open sockets and long polls", multiprocess_mode="livesum")


def exposition(request: Request) -> Response:
    registry = REGISTRY
    if SHARED_FOLDER in os.environ:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


def forget_worker(pid: int) -> None:
    if SHARED_FOLDER in os.environ:
        multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
