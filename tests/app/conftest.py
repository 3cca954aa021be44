import fcntl
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.app.device import RELAYS, Device, FileHost
from tests.browser.conftest import axe, browser, phone  # noqa: F401

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The app's folder, built once for all test processes unless DICECUP_APP names one."""
    if folder := os.environ.get("DICECUP_APP"):
        return Path(folder)
    if not shutil.which("npm"):
        pytest.skip("no npm: the app's build needs Node.js")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / "app.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "app").exists():
            relays = [part for address in RELAYS for part in ("--relay", address)]
            subprocess.run([ROOT / "scripts/app", "--build", shared / "app", *relays], check=True)
    return shared / "app"


@pytest.fixture
def files(built):
    host = FileHost(built)
    yield host
    host.stop()


@pytest.fixture
def device(browser, files):  # noqa: F811
    """It may neither log an error nor ask anything of another host."""
    made = Device(browser, files)
    yield made
    made.context.close()
    assert made.faults == []
