"""The commands, flags and JSON keys that the released manual shows. See manual.py."""

import csv
import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.cli.running import report, run
from tests.promises import manual
from tests.promises.manual import assert_has

RULES = "--rules --set --json --lang"
CONTEST = f"{RULES} --rounds --games --records --seed --jobs --time-limit"
FLAGS = {
    "play": "--rules --set --lang --ascii --player --bot --book --seed --fast --hints --record "
    "--resume --time-limit",
    "join": "--lang --ascii --name --watch --thats-me --bot --time-limit",
    "serve": "--lan --host --port --database --public-url --no-browser --bot-pace --workers "
    "--trusted-proxy --limit --metrics --log-level --lang",
    "rules": f"{RULES} --options",
    "judge": f"{RULES} --ascii --hand --palifico",
    "odds": f"{RULES} --ascii --hand --players --others",
    "replay": "--json --lang --ascii",
    "review": "--json --lang --ascii --game --player --all",
    "stats": "--json --lang --ascii --player --csv",
    "drill": "--lang --ascii --daily --theme",
    "arena": CONTEST,
    "league": CONTEST,
    "solve": f"{RULES} --target --minutes --iterations --out --keep --memory --checkpoint",
    "exploit": f"{RULES} --book --seconds --learn --seats --steps --rounds --decisions",
    "train": "--steps --tables --seed --out",
}
HANDS = '--hand "R 2 3 3 5 6" --hand "R 4 4 5 5 5"'
JUDGED = "count loser stake bid bidder caller wild hands calls"
CONTESTANT = """name margin margin_interval rounds lost loss_rate loss_interval win_rate penalties
    games games_won"""
SPARRING = "credulous bluffer doubter jumper parrot loyalist averager decoy timid spoiler"

# It notes what it is told, and makes the lowest call.
PROGRAM = """import json, sys
for line in sys.stdin:
    with open("told.jsonl", "a") as notes:
        notes.write(line)
    print(json.dumps({"call": json.loads(line)["legal"][0]}), flush=True)
"""


@pytest.fixture(autouse=True)
def in_a_folder_with_a_record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.toml").write_text(manual.RECORD)


def json_of(command):
    return report(*shlex.split(command))


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    offered = re.findall(r"^  (--[\w-]+)", run(command, "--help"), re.MULTILINE)
    assert_has(dict.fromkeys(offered), FLAGS[command])


def test_rules():
    Path("our-bar.toml").write_text('rules = "dahua"\nmax_stake = 5')
    rules = json_of("rules --rules our-bar.toml --set fei=double")
    assert rules["house_rules"] == {"max_stake": 5, "fei": "double"}
    assert_has(rules, "rules settings text")


def test_judge():
    judged = json_of(f'judge {HANDS} 3x3 "six 5s" liar')
    assert_has(judged, JUDGED)
    assert [judged[key] for key in ("count", "loser", "bid", "wild")] == [6, 0, "6x5", True]
    counts = json_of(f"judge {HANDS}")
    assert (counts["wild"]["5"], counts["plain"]["5"]) == (6, 4)


def test_odds():
    odds = json_of("odds --rules dudo --hand 146 --others 5,2 3x6")
    assert_has(odds, f"{manual.HINT} text")
    assert_has(odds["advice"][0], manual.ADVICE)


def test_replay():
    replay = json_of("replay game.toml")
    assert_has(replay, "rules settings finished played winners")
    assert (replay["players"], replay["scores"]) == (["Ann", "Bo"], [3, 0])
    assert_has(replay["rounds"][0], JUDGED)


def test_review():
    review = json_of("review game.toml")
    assert_has(review["rounds"][0], manual.REVIEWED_ROUND)
    assert_has(review["rounds"][0]["grades"][0], manual.GRADE)
    assert_has(review["summary"]["seats"][0], manual.REVIEWED_SEAT)


def test_stats():
    stats = json_of("stats . --player Ann")
    assert (stats["player"], stats["games"]) == ("Ann", 1)
    assert_has(stats["reports"]["dahua"], manual.STUDY_REPORT)
    (row,) = csv.DictReader(run("stats", ".", "--player", "Ann", "--csv").splitlines())
    assert_has(row, "file date rules player seats rounds finished points rank")
    assert_has(row, "calls rating give_or_take")


def test_the_arena_and_what_it_tells_a_program():
    Path("bot.py").write_text(PROGRAM)
    program = f"run:{shlex.quote(sys.executable)} bot.py"
    arena = report("arena", program, "random", "--games", 2, "--set", "target=2", "--jobs", 1)
    assert_has(arena, "rules settings rounds games seed")
    assert_has(arena["bots"][0], CONTESTANT)

    lines = map(json.loads, Path("told.jsonl").read_text().splitlines())
    told = next(line for line in lines if line["past"] and line["bid"])
    assert_has(told, "seat turn hand dice legal wild palifico direction stake rules settings")
    assert_has(told["moves"][0], "seat call")
    assert_has(told["bid"], "count face")
    assert_has(told["past"][0], "hands moves penalties")


def test_a_league_of_the_sparring_partners():
    league = json_of(f"league {SPARRING} --rounds 2 --jobs 1")
    assert_has(league, "rules settings rounds seed")
    assert_has(league["bots"][0], f"{CONTESTANT} against forfeit")


@pytest.mark.slow
def test_solve():
    assert_has(json_of("solve --set dice=1 --target 0.05"), "value_low value_high exploitability")


def test_exploit():
    proof = json_of("exploit odds --set dice=1")
    assert_has(proof, "as_opener as_second exploitability upper_bound exploitability_at_least")


@pytest.mark.slow
def test_a_learned_adversary():
    learnt = json_of("exploit hard --learn --steps 1 --rounds 100")
    assert_has(learnt, "margin margin_interval lower_bound rounds seats seed")
