"""Bots that are programs, and the time limit."""

import json
import shlex
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from dicecup import Game, Player, Refusal, Round, Rules, bots
from dicecup.bots import referee
from dicecup.bots.arena import Contest, run_contest
from dicecup.bots.referee import load_checked
from dicecup.solver.exploiting import exploit
from dicecup.text import record
from tests.cli.running import COMMAND, flat, report, run, terminal
from tests.server.programs import until

RAVEN = Rules.preset("raven")
OPENING = Round.start(RAVEN, [[1, 2, 3, 3, 5, 6], [4] * 6]).view(0)
LAST_LEGAL = "print(json.dumps({'call': seen['legal'][-1]}), flush=True)"


@pytest.fixture
def program(tmp_path):
    """Writes a program that runs one statement for each question, and gives its name."""

    def write(statement):
        path = tmp_path / "my bot.py"
        lines = [
            "import json, os, random, sys, time",
            "rng = random.Random(0)",
            "for line in sys.stdin:",
            "    seen = json.loads(line)",
        ]
        path.write_text("\n".join([*lines, f"    {statement}\n"]), encoding="utf-8")
        return f'run:"{sys.executable}" "{path}"'

    return write


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize(
    "game", ["raven", "dudo", "dahua --set cut_in=on --set redouble=on --set serial=on"]
)
def test_the_manuals_javascript_beats_random(game, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "writing-bots.md").read_text(encoding="utf-8")
    (tmp_path / "bot.js").write_text(manual.split("```js\n")[1].split("```")[0], encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    table = ["run:node bot.js", *["random"] * (1 if game == "raven" else 2)]
    played = report("arena", *table, "--rules", *game.split(), "--rounds", 90)
    assert played["bots"][0]["margin_interval"][0] > 0


def test_a_program_is_told_its_view_and_nothing_more(program, tmp_path):
    told = tmp_path / "told.json"
    bot = load_checked(program(f"open({str(told)!r}, 'w').write(line); {LAST_LEGAL}"))
    rules = Rules.preset("dahua", cut_in=True)
    past = Round.start(rules, [[2] * 5] * 3).play("15x6").play("kill 2")

    def question(others):
        view = Round.start(rules, [*others, [1, 2, 3, 4, 4]]).play("4x5").view(2, [past])
        assert list(map(str, bot.policy(view))) == ["challenge 3"]
        return json.loads(told.read_text())

    seen = question([[5] * 5, [6] * 5])
    assert seen == question([[2] * 5, [3] * 5])
    assert (seen["seat"], seen["turn"], seen["hand"]) == (2, 1, [1, 2, 3, 4, 4])
    assert (seen["dice"], seen["moves"]) == ([5, 5, 5], [{"seat": 0, "call": "4x5"}])
    assert seen["legal"] == ["challenge", "challenge 2", "challenge 3"]
    assert seen["past"][0]["penalties"] == [2, 0, 0]


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("sys.exit(3)", "exit status 3"),
        ("print('thinking...', flush=True)", 'wrote "thinking..."'),
        ("print('[' * 100_000, flush=True)", 'wrote "[[['),
        ("print('{\"call\": 7}', flush=True)", "one line of JSON"),
        ("print(json.dumps({'policy': {'1x2': 0.4}}), flush=True)", "add up to 0.4"),
        ("print(json.dumps({'policy': {'1x2': 10**400}}), flush=True)", "between 0 and 1"),
        ("print('{\"call\": null}', flush=True)", "it was its turn"),
        ('print(\'{"call": "99x2"}\', flush=True)', 'illegal call "99x2"'),
    ],
)
def test_a_faulty_program_is_named_with_the_position(program, statement, words):
    with pytest.raises(Refusal) as refusal:
        load_checked(program(statement)).policy(OPENING)
    assert words in str(refusal.value) and '"run:' in str(refusal.value)
    assert "Its cup was 1 2 3 3 5 6" in str(refusal.value)


def test_no_program_outlives_its_run_not_even_one_that_hangs(program, monkeypatch):
    before = psutil.Process().children()
    run_contest([program(LAST_LEGAL), "random"], Contest(RAVEN, 4))
    monkeypatch.setattr(referee, "START_UP", 0)
    with pytest.raises(Refusal, match=r"more than 0\.2 s"):
        run_contest([program("time.sleep(999)"), "random"], Contest(RAVEN, 4, time_limit=0.2))
    assert psutil.Process().children() == before


@pytest.fixture
def script(tmp_path):
    """A script whose child never answers. Gives its name, and a way to wait for that child."""
    (tmp_path / "bot.sh").write_text(f"sleep 999 &\necho $! >> '{tmp_path}/pid'\nwait\n")
    (noted := tmp_path / "pid").touch()
    return f"run:sh '{tmp_path}/bot.sh'", lambda: int(until(noted.read_text).split()[0])


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_a_slow_program_is_killed_with_what_it_started(script, monkeypatch):
    name, child = script
    monkeypatch.setattr(referee, "START_UP", 0)
    bot = load_checked(name, time_limit=0.1)
    pid = child()
    with pytest.raises(Refusal, match="took more than"):
        bot.policy(OPENING)
    until(lambda: is_gone(pid))


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_league_that_is_stopped_leaves_no_process_behind(script, name, jobs):
    bot, child = script
    command = [*COMMAND, "league", bot, "odds", "--jobs", jobs, "--time-limit", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as league:
        child()
        family = psutil.Process(league.pid).children(recursive=True)
        league.send_signal(getattr(signal, name))
        until(lambda: all(is_gone(each.pid) for each in family))
        assert league.stderr.read() == b"" or name == "SIGKILL"
    assert league.returncode


def test_a_program_that_the_terminal_has_stopped_is_still_killed(program, tmp_path):
    noted = tmp_path / "pid"
    noted.touch()
    reading = f"open({str(noted)!r}, 'w').write(str(os.getpid())); open('/dev/tty').read()"
    arena = terminal("arena", program(reading), "odds", "--jobs", 1, "--time-limit", 0)
    bot = psutil.Process(int(until(noted.read_text)))
    until(lambda: bot.status() == psutil.STATUS_STOPPED)
    arena.sendintr()
    arena.read()
    until(lambda: is_gone(bot.pid))


def test_a_program_that_mixes_is_exploited_by_its_policy_and_never_by_its_draws(program):
    class Mixing:
        def policy(self, view):
            return dict.fromkeys(calls := view.legal_calls()[-3:], 1 / len(calls))

    right = exploit("mixing", Mixing(), Rules.preset("raven", dice=1)).exploitability.at_most
    answer = "c = seen['legal'][-3:]; print(json.dumps({}), flush=True)".format
    mixing = program(answer("{'policy': dict.fromkeys(c, 1 / len(c))}"))
    assert report("exploit", mixing, "--set", "dice=1")["exploitability"] == pytest.approx(right)
    drawing = program(answer("{'call': rng.choice(c)}"))
    assert "the same question in two ways" in run("exploit", drawing, "--set", "dice=1", status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_class_that_never_returns_is_interrupted(tmp_path, monkeypatch):
    stubborn = "while True:\n   try: sum(range(99))\n   except Exception: pass"
    (tmp_path / "stuck.py").write_text(f"class Bot:\n def policy(self, view):\n  {stubborn}\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(referee, "START_UP", 0)
    refused = run("play", "--bot", "stuck:Bot", "--bot", "odds", "--time-limit", 0.1, status=2)
    assert '"stuck:Bot" took more than 0.1 s' in refused and "Its cup was" in refused


def test_only_the_first_call_has_time_to_start_up(monkeypatch):
    clock = SimpleNamespace(monotonic=count(step=1005).__next__)
    monkeypatch.setattr(referee, "time", clock)
    bot = load_checked("odds", time_limit=1000)
    assert bot.policy(OPENING)
    with pytest.raises(Refusal, match="more than 1000 s"):
        bot.policy(OPENING)


def test_a_program_plays_a_league_in_several_processes(program):
    field = (program(LAST_LEGAL), "odds", "--rounds", 4)
    assert report("league", *field, "--jobs", 2) == report("league", *field, "--jobs", 1)


@pytest.mark.parametrize("command", ["run:", "run:no-such-program", "run:'unclosed"])
def test_a_command_that_cannot_start(command):
    assert "could not be loaded" in run("arena", command, "odds", "--jobs", 1, status=2)


def test_a_program_plays_in_the_terminal_and_can_be_exploited(program, tmp_path):
    name, path = program(LAST_LEGAL), tmp_path / "game.toml"
    run("play", "--bot", name, "--bot", "odds", "--record", path)
    assert record.load(path).finished and "my bot" not in path.read_text("utf-8")
    assert report("exploit", name, "--set", "dice=1")["exploitability"] > 0.5


def test_neither_a_record_nor_a_server_starts_a_program(server, tmp_path):
    mark, path = tmp_path / "started", tmp_path / "game.toml"
    name = "run:" + shlex.join([sys.executable, "-c", f"open({str(mark)!r}, 'w')"])
    text = record.dumps(Game.start(RAVEN, ["Ann", Player("Bo", "odds")]))
    path.write_text(text.replace('"odds"', json.dumps(name)), encoding="utf-8")
    assert "bot" in flat(run("play", "--resume", path, status=2))
    assert server.host().send("add_bot", bot=name).json()["error"] == "unknown_bot"
    with pytest.raises(Refusal, match="no bot"):
        bots.load(name)
    assert not mark.exists()
