"""Running the command: in this process where that will do, and else as a real one."""

import io
import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from typer.testing import CliRunner

from dicecup.cli.app import app

COMMAND = [sys.executable, "-m", "dicecup"]
_NEUTRAL = {"LANG": "en_US.UTF-8", "COLUMNS": "80", "TERM": "xterm", "PYTHONIOENCODING": "utf-8"}
_UNSET = ("LC_ALL", "LC_MESSAGES", "LANGUAGE", "NO_COLOR", "FORCE_COLOR")


def run(*arguments, typed=(), status=0, **env):
    """Run it in this process. Returns its stdout, or its stderr if it is expected to fail."""
    result = CliRunner().invoke(
        app,
        [str(argument) for argument in arguments],
        input="".join(f"{line}\n" for line in typed),
        env={**dict.fromkeys(_UNSET), **_NEUTRAL, **env},
        catch_exceptions=False,
    )
    assert result.exit_code == status, result.output
    return result.stderr if status else result.stdout


def report(*arguments):
    return json.loads(run(*arguments, "--json"))


def flat(text):
    """Return `text` without its line breaks, which depend on the width."""
    return " ".join(text.split())


def environment(**env):
    kept = {key: value for key, value in os.environ.items() if key not in _UNSET}
    return {**kept, **_NEUTRAL, **env}


def process(*arguments, typed=b"", **env):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, env=environment(**env))


def terminal(*arguments, **env):
    """Start it on a pseudo-terminal. All that it has printed is in `.logfile_read`."""
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    import pexpect

    child = pexpect.spawn(
        COMMAND[0],
        [*COMMAND[1:], *map(str, arguments)],
        env=environment(**env),
        encoding="utf-8",
        timeout=60,
        # Tests run as a background job would pass on an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    child.logfile_read = io.StringIO()
    child.delaybeforesend, child.ptyproc.delayafterclose = None, 0  # pexpect's own sleeps
    return child


def wait_until_reading(child):
    """Python's readline misses a signal that comes between its prompt and its wait for a key."""
    while psutil.Process(child.pid).status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
        time.sleep(0.01)


def finish(child):
    """Wait for a command on a terminal to succeed, and return all that it printed."""
    child.read()
    child.wait()
    child.close()
    printed = child.logfile_read.getvalue()
    assert child.exitstatus == 0, printed
    return printed
