import os

import pytest

from tests.server.harness import Process
from tests.server.postgres import Postgres, find_programs


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    cluster = Postgres()
    yield cluster
    cluster.remove()


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """Every server test runs on both."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.sqlite3")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def launch(tmp_path):
    """Starts `dicecup serve` as a process of its own, and kills what is left afterwards."""
    processes = []

    def start(*flags, **options):
        processes.append(Process(*flags, log=tmp_path / f"log{len(processes)}", **options))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
