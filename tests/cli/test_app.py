import subprocess
import sys

import pytest

from dicecup import __version__
from dicecup.cli.app import app
from tests.cli.running import COMMAND, environment, process, run


def test_version():
    assert run("--version") == f"dicecup {__version__}\n"


@pytest.mark.parametrize(
    "command", [command.callback.__name__ for command in app.registered_commands]
)
def test_help_has_examples(command):
    assert f"\n    dicecup {command}" in run(command, "--help")
    assert f"\n  {command} " in run("--help")


def test_help_loads_nothing_heavy():
    code = "import sys, dicecup.cli.app; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"numpy", "starlette", "sqlalchemy", "prompt_toolkit", "rich.console"}


@pytest.mark.parametrize(
    ("env", "title"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "乌鸦对决"),
        ({"LANG": "zh_CN.UTF-8", "LC_MESSAGES": "zh_HK"}, "烏鴉對決"),
        ({"LC_MESSAGES": "zh_HK", "LC_ALL": "en_GB"}, "Raven match"),
        ({"LANGUAGE": "fr:zh_TW:en"}, "烏鴉對決"),
        ({"LANGUAGE": "zh_TW", "LC_ALL": "C"}, "Raven match"),
        ({"LANG": "fr_FR.UTF-8"}, "Raven match"),
    ],
)
def test_the_locale_picks_the_language(env, title):
    assert run("rules", **env).startswith(title)


def test_errors_come_in_the_language_asked_for():
    assert "沒有「dahau」" in run("rules", "--rules", "dahau", "--lang", "zh-TW", status=2)
    assert "Choose from: en" in run("rules", "--lang", "klingon", status=2)


@pytest.mark.parametrize(
    "env", [{"PYTHONIOENCODING": "ascii"}, {"PYTHONIOENCODING": "cp1252", "LANG": "zh_CN"}]
)
def test_a_stream_without_unicode(env):
    typed = "三个四\n".encode() + b"\xff\xfe\n3x4\n"
    done = process("play", "--player", "小明", "--player", "Bo", typed=typed, **env)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Players: ??, Bo" in done.stdout
    assert b"-- Round 1 --" in done.stdout


def test_a_closed_pipe_is_no_error_to_report():
    with subprocess.Popen(
        [*COMMAND, "play", "--bot", "odds", "--bot", "odds"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment(),
    ) as child:
        child.stdout.close()
        assert child.stderr.read() == b""


@pytest.mark.parametrize("module", ["dicecup.game.rules", "typer", "numpy"])
@pytest.mark.parametrize("turned_into", ["KeyboardInterrupt", "ImportError"])
def test_ctrl_c_during_an_import_is_quiet(module, turned_into):
    code = f"""
import runpy, signal, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise {turned_into} from None
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
runpy.run_module("dicecup", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", code, "explore"], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")
