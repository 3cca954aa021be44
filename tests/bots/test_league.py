import json

import pytest

from dicecup import Rules
from dicecup.bots.arena import Contest, run_contest
from dicecup.bots.league import run_league
from dicecup.text import record
from tests.cli.running import process, report, run

RAVEN = Rules.preset("raven")
FIELD = ("random", "odds", "rookie")


def test_each_pairing_is_the_arenas_match_on_the_same_deals():
    league = run_league(FIELD, Contest(RAVEN, 120, seed=3))
    for pair in ("random", "odds"), ("odds", "rookie"):
        assert league.result(*pair) == run_contest(pair, Contest(RAVEN, 120, seed=3))[0]
    mean = (league.result("odds", "random").margin + league.result("odds", "rookie").margin) / 2
    assert league.result("odds").margin == pytest.approx(mean)


def test_standings_are_by_margin_whatever_the_processes():
    played = report("league", *FIELD, "--rounds", 160, "--jobs", 1)
    assert [bot["name"] for bot in played["bots"]] == ["odds", "rookie", "random"]
    assert sum(bot["margin"] for bot in played["bots"]) == pytest.approx(0)
    best, second, _ = played["bots"]
    assert best["margin_interval"][0] < best["margin"] < best["margin_interval"][1]
    assert best["against"]["rookie"] == -second["against"]["odds"]
    assert report("league", *FIELD, "--rounds", 160, "--jobs", 2) == played


def test_the_standings_and_the_cross_table_are_printed():
    lines = run("league", *FIELD, "--rounds", 200, "--jobs", 1).splitlines()
    assert "200 rounds for each pairing" in lines[0] and "95% interval" in lines[1]
    assert lines[6].split() == ["Margin", "against", "1.", "2.", "3."]
    rank, name, *margins = lines[9].split()
    assert (rank, name) == ("3.", "random") and [m[0] for m in margins] == ["-", "-"]


@pytest.mark.parametrize(
    ("statement", "words", "jobs"),
    [
        ("return 1 / 0", "ZeroDivisionError", 2),
        ("return (", "SyntaxError", 1),
        ("__import__('os')._exit(1)", "brought its process down", 2),
        ("__import__('os')._exit(0)", "brought its process down", 1),
    ],
)
def test_a_broken_bot_forfeits_and_the_rest_are_ranked_as_without_it(
    tmp_path, monkeypatch, statement, words, jobs
):
    (tmp_path / "broken.py").write_text(f"class Bot:\n def policy(self, view):\n  {statement}\n")
    monkeypatch.chdir(tmp_path)
    done = process(
        "league", "odds", "broken:Bot", "rookie", "--rounds", 20, "--jobs", jobs, "--json"
    )
    *ranked, last = json.loads(done.stdout)["bots"]
    assert ranked == report("league", "odds", "rookie", "--rounds", 20, "--jobs", 1)["bots"]
    assert (last["name"], last["margin"], done.returncode) == ("broken:Bot", None, 0)
    assert words in last["forfeit"]


def test_whole_games_are_saved_as_records_that_add_up(tmp_path):
    options = ("--games", 4, "--records", tmp_path / "season", "--jobs", 1)
    played = report("league", *FIELD, *options)
    games = [record.load(path) for path in sorted((tmp_path / "season").iterdir())]
    assert len(games) == 12 and all(game.finished for game in games)
    assert games[0].rounds[0].hands == games[1].rounds[0].hands == games[4].rounds[0].hands
    assert games[0].names == games[1].names[::-1]
    for bot in played["bots"]:
        won = [game.players[game.score.winners[0]].bot == bot["name"] for game in games]
        assert (bot["games"], bot["games_won"]) == (8, sum(won))
    assert "new folder" in run("league", *FIELD, *options, status=2)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("odds", "2 to 40 bots"),
        ("odds odds", "named twice"),
        ("odds hrad", "Did you mean hard?"),
        ("odds easy --rounds 9 --games 9", "not both"),
        ("odds easy --games 0", "number of games"),
        ("odds easy --records here", "needs --games"),
        ("odds easy --time-limit nan --jobs 1", "time limit must be"),
    ],
)
def test_usage_errors(arguments, says):
    assert says in run("league", *arguments.split(), status=2)
