import json
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import stdev

import pytest

from dicecup import BadDeal, Game, Refusal, Rules, bots
from dicecup.bots.arena import Contest, enter, play_contest, run_contest
from dicecup.bots.evening import MarginEstimate
from dicecup.bots.playing import TALLY_ROUNDS
from dicecup.bots.registry import load_any
from dicecup.bots.results import BotResult
from tests.cli.running import report, run

RAVEN = Rules.preset("raven")


def arena(folder, *arguments):
    command = [sys.executable, "-m", "dicecup", "arena", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def own_bot(tmp_path, monkeypatch):
    """Writes a bot whose policy is one statement, and gives its name."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def write(statement):
        source = f"class Mine:\n    def policy(self, view):\n        {statement}\n"
        (tmp_path / "own_bot.py").write_text(source, encoding="utf-8")
        return "own_bot:Mine"

    yield write
    sys.modules.pop("own_bot", None)


def test_rotation_cancels_the_luck_of_the_deal():
    results = run_contest(["odds"] * 3, Contest(Rules.preset("dudo"), 100))
    assert [(result.rounds, result.lost) for result in results] == [(102, 34)] * 3


def test_the_seed_decides_the_result_and_the_processes_do_not():
    names = ["rookie", "odds"]
    alone = run_contest(names, Contest(RAVEN, 120, seed=1))
    assert run_contest(names, Contest(RAVEN, 120, seed=1), processes=2) == alone
    assert run_contest(names, Contest(RAVEN, 120, seed=2)) != alone


@pytest.mark.parametrize(
    ("preset", "names"),
    [("raven", "odds rookie"), ("raven", "odds random"), ("dahua", "random odds rookie")],
)
def test_intervals_cover_the_truth_however_few_the_deals(preset, names):
    rng, rules = Random(0), Rules.preset(preset)
    deals = play_contest(names.split(), Contest(rules, 900))[0]
    truth = BotResult.of("bot", deals, rules)
    for count in (2, 3, 5, 10, 30, 100):
        results = [BotResult.of("bot", rng.choices(deals, k=count), rules) for _ in range(1000)]
        assert sum(r.interval[0] <= truth.loss_rate <= r.interval[1] for r in results) >= 935
        margins = [r.margin_interval for r in results]
        assert sum(low <= truth.margin <= high for low, high in margins) >= 935


@pytest.mark.parametrize(("evenings", "t"), [(2, 12.706), (3, 4.303), (6, 2.571), (101, 1.984)])
def test_an_interval_over_long_evenings_is_students(evenings, t):
    means = [number / evenings for number in range(evenings)]
    error = t * stdev(means) / evenings**0.5
    assert MarginEstimate.of(means, 10_000).error == pytest.approx(error, rel=0.005)


def test_the_arena_says_how_often_the_opener_wins(own_bot):
    name = own_bot("return {'challenge' if view.bid else f'1x{view.hand[0]}': 1.0}")
    options = ("--rounds", 40, "--jobs", 1, "--time-limit", 0)
    played = report("arena", name, name, *options)
    assert played["opener_win_rate"] == 1 and 0.9 < played["opener_win_interval"][0] < 0.95
    assert [(bot["opened"], bot["won_as_opener"]) for bot in played["bots"]] == [(20, 20)] * 2
    assert "The opener won 100.0% of rounds" in run("arena", name, name, *options)


def test_records_name_each_bot_recognisably():
    names = {
        "hard": "hard",
        "mybot:MyBot": "mybot:MyBot",
        "run:node bot.js": "run:node bot.js",
        "dicecup.study.guides:Guide": "Guide",
        "another.long.package:Guide": "Guide 2",
        'run:/usr/bin/python3.11 "/home/mei/bots/sly.py" --depth 2.5': "sly.py",
        "run:./target/release/grandmaster": "grandmaster",
    }
    assert [each.player.name for each in enter([*names, "hard"])] == [*names.values(), "hard 2"]


def test_a_game_between_bots_ends_and_needs_a_bot_for_each_seat():
    game, odds = Game.start(Rules.preset("dahua"), ["Ann", "Bo"]), bots.load("odds")
    played = bots.play_game(game, [odds] * 2, Random(1))
    assert (played.finished, len(played.rounds)) == (True, TALLY_ROUNDS)
    assert bots.play_game(game, [odds] * 2, Random(1)) == played
    with pytest.raises(BadDeal, match="Each seat needs a bot"):
        bots.play_game(game, [odds], Random(1))


def test_margins_count_every_penalty_of_a_serial_kill():
    rules = Rules.preset("dahua", serial=True, bounce=True)
    first, *others = run_contest(["odds", "random", "random"], Contest(rules, 90))
    assert first.lost + sum(other.lost for other in others) > 90
    theirs = sum(other.penalties for other in others) / 2
    assert first.margin == pytest.approx((theirs - first.penalties) / 90)


def test_whole_games_give_a_bot_the_earlier_rounds_and_single_rounds_give_none(own_bot, capsys):
    name = own_bot("print(len(view.past)); return {view.legal_calls()[-1]: 1.0}")
    rules = Rules.preset("dahua")
    mine, _ = run_contest([name, "random"], Contest(rules, 2, whole_games=True))
    assert (mine.games, mine.rounds, mine.margin_interval) == (2, 2 * TALLY_ROUNDS, None)
    assert set(map(int, capsys.readouterr().err.split())) == set(range(TALLY_ROUNDS))
    run_contest([name, "random"], Contest(rules, 10))
    assert set(capsys.readouterr().err.split()) == {"0"}


def test_a_tie_breaker_that_would_never_end_is_shared(own_bot):
    name = own_bot("return {'challenge' if view.bid else f'1x{view.hand[0]}': 1.0}")
    results = run_contest([name, name], Contest(RAVEN, 2, whole_games=True))
    assert [result.games_won for result in results] == [1, 1]


def test_the_ladder_is_in_order():
    for weaker, stronger in ("random", "rookie"), ("rookie", "odds"):
        assert run_contest([weaker, stronger], Contest(RAVEN, 400))[0].interval[0] > 0.5


@pytest.mark.parametrize(
    ("statement", "code", "words"),
    [
        ("return 1 / 0", "bot_raised", "ZeroDivisionError: division by zero (at own_bot.py:3)"),
        ("raise SystemExit", "bot_raised", "SystemExit"),
        ("return {'99x2': 1}", "bot_illegal", "99x2"),
        ("return {None: 1}", "bot_illegal", "None"),
        ("return view.legal_calls()[0]", "bot_bad_policy", "a policy is a dict"),
        ("return {view.legal_calls()[0]: float('nan')}", "bot_bad_policy", "nan"),
        ("return {}", "bot_bad_total", "add up to 0"),
        ("return (", "bot_unloadable", "SyntaxError"),
    ],
)
def test_a_faulty_bot_is_named(own_bot, statement, code, words):
    with pytest.raises(Refusal) as refusal:
        run_contest(["odds", own_bot(statement)], Contest(RAVEN, 10))
    assert refusal.value.code == code
    assert "own_bot:Mine" in str(refusal.value) and words in str(refusal.value)


def test_only_load_any_takes_a_module(own_bot):
    name = own_bot("return {}")
    with pytest.raises(Refusal, match="no bot"):
        bots.load(name)
    assert "own_bot" not in sys.modules
    assert type(load_any(name)).__name__ == "Mine"
    with pytest.raises(Refusal, match="no method policy"):
        load_any("fractions:Fraction")


@pytest.mark.parametrize(
    ("names", "rounds", "code"),
    [
        (["odds"], 9, "players_exactly"),
        (["odds"] * 2, 0, "bad_rounds"),
        (["a", "b"], 9, "unknown_bot"),
    ],
)
def test_bad_requests_are_refused(names, rounds, code):
    with pytest.raises(Refusal) as refusal:
        run_contest(names, Contest(RAVEN, rounds))
    assert refusal.value.code == code


def test_the_manuals_example_plays_from_the_command_line(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    source = manual.split("```python\n# mybot.py\n")[1].split("```")[0]
    (tmp_path / "mybot.py").write_text(source + "print('loaded')\n", encoding="utf-8")
    game = ["--rules", "dahua", "--set", "cut_in=true", "--set", "redouble=true"]
    done = arena(tmp_path, "mybot:Cautious", "random", "random", *game, "--rounds", "90", "--json")
    mine = json.loads(done.stdout)["bots"][0]
    assert mine["name"] == "mybot:Cautious"
    assert mine["loss_interval"][0] < mine["loss_rate"] < mine["loss_interval"][1] < 1 / 3


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("return {'1x7': 1}", '"own_bot:Mine" made the illegal'),
        ("__import__('os')._exit(1)", "died"),
    ],
)
def test_a_fault_in_another_process_ends_without_a_traceback(own_bot, tmp_path, statement, words):
    done = arena(tmp_path, own_bot(statement), "odds", "--jobs", "1", "--lang", "en")
    assert done.returncode == 2
    assert words in done.stderr and "Traceback" not in done.stderr


def test_a_bot_is_made_once_for_a_run(own_bot, capsys):
    name = own_bot("return {view.legal_calls()[-1]: 1.0}")
    type(load_any(name)).__init__ = lambda _: print("made")
    for _ in range(2):
        run_contest([name, "random"], Contest(RAVEN, 300))
        assert capsys.readouterr().err == "made\n"


def test_the_table_puts_the_winner_first():
    printed = run("arena", "random", "odds", "--rounds", 100, "--jobs", 1)
    summary, heads, first, second, _ = printed.splitlines()
    assert "100 rounds" in summary and "95% interval" in heads
    assert (first.split()[0], second.split()[0]) == ("odds", "random")
