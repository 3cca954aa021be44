import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).parents[1]
# No player touches these, and they import PyTorch or wait for Numba to compile.
SLOW_PATHS = [ROOT / "tests" / name for name in ("simulator", "solver", "training")]
SLOW_PATHS.append(ROOT / "docs/simulator.md")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test may touch the real user's saved games."""
    monkeypatch.setenv("DICECUP_DATA", str(tmp_path / "data"))


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tables.sqlite3"


@pytest.fixture
def serve(database):
    """Starts real servers on the test's database, and stops them afterwards."""
    from tests.server.harness import Server

    servers = []

    def start(**options):
        servers.append(Server(database, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve):
    return serve()


def pytest_ignore_collect(collection_path, config):
    """Keep the default run, which has no PyTorch, from even importing the slow folders."""
    return (collection_path in SLOW_PATHS and config.option.markexpr == "not slow") or None


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        if any(map(item.path.is_relative_to, SLOW_PATHS)):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Run one process more than there are cores, since many tests wait on a page or a server."""
    return (len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()) + 1


def pytest_sessionfinish(session):
    """Fail a run in CI if any test was skipped. The summary lists them."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nIn CI, a skipped test is a failure.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
