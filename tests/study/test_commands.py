"""`stats`, `drill`, and `review` of a table's link."""

import csv
import io
import json
from datetime import date, timedelta

import pytest

from dicecup import Player, coach
from dicecup.server.storage.database import open_database
from dicecup.study import drills, progress, puzzles
from dicecup.study.decisions import study
from dicecup.text import record
from dicecup.text.folders import data_folder
from tests.cli.running import flat, report, run
from tests.server.harness import play_round
from tests.study.games import blunders, sums

BOT = Player("Basil", "odds")


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "fridays"
    record.save(blunders(4, date=date(2026, 3, 2)), folder / "a.toml")
    record.save(blunders(3, ("ann", BOT), date=date(2026, 3, 1)), folder / "old/b.TOML.txt")
    record.save(blunders(3, ("=Cy", BOT)), folder / "c.toml")
    (folder / "pyproject.toml").write_text("[project]")
    return folder


def test_stats_reports_on_the_person_in_most_of_a_folders_games(folder):
    expected = progress.report("dahua", [sums(blunders(rounds).rounds) for rounds in (3, 4)])
    assert report("stats", folder) == {"player": "Ann", "games": 2, "reports": {"dahua": expected}}
    printed = flat(run("stats", folder, folder / "a.toml"))
    assert "Ann: 2 games" in printed
    assert "Your rating shows after 286 more calls" in printed
    assert "等級分" in run("stats", folder, "--lang", "zh-Hant")


def test_stats_gives_a_rating_once_the_games_are_enough(folder):
    record.save(long := blunders(145, date=date(2026, 3, 3)), folder / "d.toml")
    games = [sums(game.rounds) for game in (blunders(3), blunders(4), long)]
    value = progress.report("dahua", games)["rating"]["rating"]
    printed = flat(run("stats", folder))
    assert f"Rating {value}, give or take" in printed
    assert "penalties behind in 100 rounds" in printed
    rows = csv.DictReader(io.StringIO(run("stats", folder, "--csv")))
    assert [row["rating"] for row in rows] == ["", "", str(value)]


def test_stats_as_csv_has_a_row_a_game_and_keeps_names_as_text(folder):
    rows = list(csv.DictReader(io.StringIO(run("stats", folder, "--csv"))))
    assert [(row["date"], row["points"], row["rank"], row["calls"]) for row in rows] == [
        ("2026-03-01", "3", "2", "6"),
        ("2026-03-02", "4", "2", "8"),
    ]
    [row] = csv.DictReader(io.StringIO(run("stats", folder, "--csv", "--player", "=cy")))
    assert row["player"] == "'=Cy"


def test_a_files_name_stays_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a\r=1+1", "\x1b[2J\n", " =2+2"):
        record.save(blunders(1), f"{name}.toml")
    rows = run("stats", ".", "--csv").splitlines()[1:]
    assert {row.split(",")[0] for row in rows} == {"a?=1+1.toml", "?[2J?.toml", "' =2+2.toml"}
    assert "?[2J?.toml" in run("play", "--resume", "\x1b[2J\n.toml")
    assert "?[2J.npz" in run("exploit", "master", "--book", "\x1b[2J.npz", status=2)


@pytest.mark.parametrize("command", ["stats", "drill", "review", "replay", "backup", "restore"])
def test_a_path_that_leads_nowhere_is_refused(command, tmp_path, database):
    open_database(str(database))
    (loop := tmp_path / "loop").symlink_to("loop")
    for path in (loop, tmp_path / ("x" * 300)):
        assert path.name[:9] in run(command, path, status=2, DICECUP_DATABASE=str(database))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["stats"], "No saved game"),
        (["stats", "nowhere"], "nowhere"),
        (["stats", "fridays/pyproject.toml"], "pyproject.toml"),
        (["stats", "fridays", "--player", "Anne"], "Anne"),
        (["stats", "fridays", "--json", "--csv"], "Choose one"),
        (["drill"], "--daily"),
        (["drill", "--theme", "zai"], "zhai"),
        (["drill", "fridays", "--daily"], "Choose one"),
        (["review", "fridays/a.toml", "--game", "2"], "link"),
    ],
)
def test_a_wrong_request_is_refused_with_its_cause(folder, monkeypatch, arguments, cause):
    monkeypatch.chdir(folder.parent)
    assert cause in run(*arguments, status=2)


def best_calls(chosen):
    return [str(coach.advise(puzzles.view_of(puzzle))[0].call) for puzzle in chosen]


def test_the_daily_five_are_marked_and_a_slip_of_the_keys_costs_nothing():
    printed = run("drill", "--daily", typed=["99 sevens", *best_calls(drills.daily(date.today()))])
    assert "5 of 5 right." in printed


def test_the_daily_five_are_for_the_last_game_played_and_keep_a_streak():
    record.save(blunders(1, ("You", BOT)), data_folder() / "games/one.toml")
    days = [(date.today() - timedelta(n)).isoformat() for n in (1, 2, 4)]
    stored = {"version": 1, "sets": {}, "cards": {}, "days": days}
    (data_folder() / "drills.json").write_text(json.dumps(stored))
    for _ in range(2):
        printed = run("drill", "--daily", typed=best_calls(drills.daily(date.today(), "dahua")))
        assert "5/5  3 days in a row" in printed
    assert "Dudo: what is" in run("drill", "--daily", "--rules", "dudo")


def test_a_theme_goes_on_to_its_next_set():
    for number in (0, 1):
        typed = [*best_calls(drills.themed("zhai", number))[:3], "quit"]
        assert "3 of 3 right." in run("drill", "--theme", "zhai", typed=typed)


def test_a_mistake_from_a_saved_game_comes_back_when_it_is_due():
    game = blunders(1, ("You", BOT))
    record.save(game, data_folder() / "games/one.toml")
    *earlier, _ = puzzles.mistakes(study(game.rounds, 0))
    printed = flat(run("drill", typed=[*best_calls(earlier), "challenge"]))
    assert "Not this time." in printed
    assert "Winning chances are against" in printed
    assert "It comes back tomorrow." in printed
    assert "None of your mistakes is due." in run("drill")

    notebook = data_folder() / "drills.json"
    tomorrow, today = (str(date.today() + timedelta(days)) for days in (1, 0))
    notebook.write_text(notebook.read_text().replace(tomorrow, today))
    printed = flat(run("drill", typed=["4x5"]))
    assert "1 of 1" in printed

    notebook.write_text(newer := json.dumps({"version": 2}))
    assert "drills.json" in run("drill", status=2)
    assert notebook.read_text() == newer


def test_a_damaged_card_is_left_out_and_the_rest_are_asked():
    record.save(blunders(1, ("You", BOT)), data_folder() / "games/one.toml")
    sound = drills.themed("zhai", 0)[0]
    keys = [
        "{",
        "[]",
        "{}",
        *map(json.dumps, [sound | {"hand": 5}, sound | {"calls": ["?"]}, sound]),
    ]
    stored = {"version": 1, "sets": {}, "cards": {key: [0, "2020-01-01"] for key in keys}}
    (notebook := data_folder() / "drills.json").write_text(json.dumps(stored))
    printed = flat(run("drill", typed=best_calls([sound])))
    assert (printed.count("is damaged"), "1 of 1 right" in printed) == (5, True)
    assert list(json.loads(notebook.read_text())["cards"]) == keys
    notebook.write_text(json.dumps(stored | {"cards": {keys[-1]: [float("inf"), None]}}))
    assert "drills.json" in run("drill", status=2)


def test_review_explains_the_result_and_says_who_made_a_call(tmp_path):
    record.save(blunders(4), tmp_path / "own.toml")
    printed = flat(run("review", tmp_path / "own.toml"))
    assert "Ann finished 4 penalties behind Bo because of their own poor calls" in printed
    assert "In all, in penalties -4.0" in printed and "Rating" not in printed
    record.save(blunders(4, by="stand_in"), tmp_path / "away.toml")
    assert "Made by a stand-in" in run("review", tmp_path / "away.toml")


def test_review_takes_a_tables_link_and_any_of_its_games(server):
    ann, _ = people = server.table("Ann", "Bo", rules="dahua")
    first = play_round(people)["reveal"]
    ann.do("end")
    ann.do("rematch")
    second = play_round(people)["reveal"]
    link = f"{server.url}/t/{ann.code}"
    for flags, reveal in ((["--game", 1], first), ([], second)):
        [reviewed] = report("review", link, *flags)["rounds"]
        assert reviewed["hands"] == [cup["dice"] for cup in reveal["cups"]]
    assert "no table" in run("review", f"{server.url}/t/ZZZZZZ", status=2).lower()
