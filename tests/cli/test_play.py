"""`dicecup play` in a pipe."""

import os
import shlex
import sys
from random import Random

import pytest
from rich.cells import cell_len

from dicecup import Game, Player, Refusal, Rules
from dicecup.text import record
from dicecup.text.folders import data_folder
from dicecup.words import LANGUAGES
from tests.cli.running import flat, run
from tests.game.random_play import lost_by

ALWAYS = ["liar", "3x4", "accept", "no"] * 100  # something here is legal at any prompt
TWO = ("--player", "Ann", "--player", "Bo")
THREE = (*TWO, "--player", "Cy")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my game.toml"


@pytest.fixture
def play(path):
    """Plays from a given game, or from a new one; returns what was shown, and the saved game."""

    def play(*arguments, typed=(), game=None, **env):
        if game is not None:
            record.save(game, path)
        where = ("--resume" if path.exists() else "--record", path)
        return run("play", "--seed", 1, *where, *arguments, typed=typed, **env), record.load(path)

    return play


def game_of(preset, *players, **settings):
    return Game.start(Rules.preset(preset, **settings), players)


def test_no_options_is_a_raven_match_against_the_expert():
    shown = run("play", typed=ALWAYS)
    (saved,) = (data_folder() / "games").iterdir()
    game = record.load(saved)
    assert (game.rules, game.players[1].bot) == (Rules.preset("raven"), "expert")
    assert game.finished
    assert "coin toss" in shown
    assert shown.endswith(f"dicecup review {saved}\n")
    assert "Result" in run("replay", "last")


def test_seats_follow_the_order_of_the_options(play):
    _, game = play("--rules=dahua", "--bot", "easy", "--player=Odds", "--bot", "Medium", *TWO)
    assert game.players[:3] == (
        Player("Rookie", "rookie"),
        Player("Odds"),
        Player("Odds 2", "odds"),
    )


def test_a_prompt_shows_the_cup_the_bids_the_wilds_and_the_score(play):
    shown, game = play(game=lost_by(game_of("raven", "Ann", "Bo"), 0), typed=["1x1", "liar"])
    cup = " ".join(f"[{die}]" for die in game.rounds[1].hands[1]).replace("1", "R")
    assert (
        f"Your cup: {cup}\nBids: Ann 1 Raven\nRavens are not wild now. 12 dice in play.\n"
        "Score: Ann 0, Bo 1 (first to 5)\nThe lowest raise is 1 two.\nBo, your call >"
    ) in shown


def test_a_refusal_never_costs_the_turn(play):
    typed = ["3x4", "not a liar", "2x4", "", "x" * 5000, "cup", "end", "join Cy", "3x5", "liar"]
    shown, game = play(*TWO, typed=typed)
    assert [str(move.call) for move in game.rounds[0].moves] == ["3x4", "3x5", "challenge"]
    assert "denial. Say the call that you do want. The lowest raise is 3 fives." in flat(shown)


def test_a_seed_repeats_a_game_and_no_seed_does_not(tmp_path):
    def played(name, *seed):
        run("play", "--bot", "random", "--bot", "odds", "--record", tmp_path / name, *seed)
        return record.load(tmp_path / name)

    assert played("a", "--seed", 7) == played("b", "--seed", 7) != played("c") != played("d")


def test_end_of_input_says_how_to_resume_and_the_round_is_dealt_afresh(play, path):
    first, game = play(*TWO, typed=["3x4", "liar", "3x4"])
    assert len(game.rounds) == 1
    assert shlex.split(first.splitlines()[-1]) == ["dicecup", "play", "--resume", str(path)]
    second, resumed = play(typed=ALWAYS)
    assert resumed.finished and resumed.rounds[0] == game.rounds[0]
    cups = [text.split("Round 2")[1].split("Your cup")[1][:26] for text in (first, second)]
    assert cups[0] != cups[1]
    assert "is over" in run("play", "--resume", path, status=2)


def test_no_file_is_lost_to_a_save(play, path):
    record.save(game_of("raven", "Ann", "Bo"), path)
    annotated = "# the night of the storm\n" + path.read_text("utf-8")
    path.write_text(annotated, "utf-8")
    assert "already exists" in run("play", "--record", path, status=2)
    play(typed=["3x4", "liar"])
    assert path.with_suffix(".toml.bak").read_text("utf-8") == annotated


def test_a_game_goes_on_when_it_cannot_be_saved(play, path, monkeypatch):
    save = record.save

    def save_elsewhere_only(game, where):
        if where == path and game.rounds:
            raise Refusal("file_unwritable", reason="full")
        save(game, where)

    monkeypatch.setattr(record, "save", save_elsewhere_only)
    shown, _ = play(*TWO, typed=["3x4", "liar"] * 2)
    assert shown.count("could not be saved") == 1
    assert len(record.load(shlex.split(shown.splitlines()[-1])[-1]).rounds) == 2


@pytest.mark.parametrize(
    ("typed", "finished"), [(["yes", "要"], False), (["what", "y", "n"], True), (["no"], True)]
)
def test_the_tie_breaker_needs_both(play, typed, finished):
    _, game = play(game=lost_by(lost_by(game_of("raven", "A", "B", target=2), 0), 1), typed=typed)
    assert (game.finished, game.score.tiebreak) == (finished, not finished)


def test_resigning_and_leaving(play):
    assert not play(game=game_of("raven", "Ann", "Bo"), typed=["leave", "resign"])[1].finished
    shown, game = play(typed=["resign"])
    assert game.score.winners == (1,)
    assert "Ann resigned" in shown


def test_people_at_one_keyboard_cut_in_by_name(play):
    game = game_of("dahua", "Ann", "Bo", "Cy", cut_in=True, redouble=True)
    shown, game = play(game=game, typed=["5x4", "Ann: liar", "cy：劈两码", "double"])
    assert (game.rounds[0].outcome.caller, game.rounds[0].outcome.stake) == (2, 4)
    assert "Cy: challenge for 2 (cutting in)" in shown


def test_a_person_may_cut_in_before_a_bots_turn(play):
    game = game_of("dahua", Player("A", "odds"), Player("B", "odds"), "Cy", cut_in=True)
    _, game = play(game=game, typed=["kill 3"])
    assert [move.seat for move in game.rounds[0].moves] == [0, 2]


def test_people_come_and_go_in_a_tally(play):
    one_round = ["10x4", "liar"]
    typed = ["join Di", "join di", "out Bo", *one_round, "in Bo", *one_round, *one_round, "end"]
    shown, game = play("--rules", "dahua", *THREE, typed=typed)
    assert [r.bidding.dice for r in game.rounds] == [(5, 5, 5), (5, 0, 5, 5), (5, 5, 5, 5)]
    assert game.finished
    assert "already called di" in shown


def test_a_bot_finishes_the_round_of_someone_who_leaves(play):
    _, game = play(game=game_of("dahua", "Ann", "Bo", "Cy"), typed=["leave", "liar"])
    assert game.rounds[0].moves[0].seat == 0
    assert game.score.dice() == (0, 5, 5)


def test_a_table_cannot_be_left_too_small_or_made_too_big(play):
    shown, game = play("--rules", "dahua", *TWO, typed=["out Bo", *["bot easy"] * 11])
    assert shown.count("A round needs 2 to 12 players") == 2
    assert len(game.players) == 12


def test_bots_alone_end_an_open_evening(play):
    shown, game = play("--rules", "dahua", "--bot", "odds", "--bot", "random")
    assert (game.finished, len(game.rounds)) == (True, 10)
    assert "round_limit" in shown


def test_the_bots_play_on_once_the_people_are_out(play):
    _, game = play("--rules", "dudo", "--player", "Ann", *["--bot", "odds"] * 3, typed=["resign"])
    assert game.finished


def test_master_says_when_it_has_no_book(play):
    assert "plays as Expert" in flat(play("--rules", "dudo", "--bot", "master")[0])


def test_ones_own_bot_is_named_again_on_resuming(play, path):
    _, game = play("--bot", "dicecup.bots.odds:Odds")
    assert game.players[1].bot == "custom"
    assert "--bot" in run("play", "--resume", path, status=2)
    assert play("--bot", "dicecup.bots.odds:Odds", typed=ALWAYS)[1].finished


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (THREE, "exactly 2 players"),
        (("--bot", "hrad"), "Did you mean hard?"),
        (("--player", "\x1b[2J"), "control"),
        (("--resume", "x", "--rules", "dudo"), "its own rules"),
        (("--resume", "x"), "no such file"),
        (("--record", "."), "not a file"),
    ],
)
def test_usage_errors(arguments, says):
    assert says in run("play", *arguments, status=2)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "rules",
    [
        "--rules raven --set dice=10 --set target=2",
        "--rules dahua --set cut_in=on --set redouble=on --set fei=double --set round_limit=3",
        "--rules dudo --set exact=on --set dice=2 --player [red]Bo --bot random",
    ],
)
def test_whole_games_fit_forty_columns(play, rules, language):
    rng = Random(1)
    words = ["", "help", "rules", "score", "hint", "+1", "liar", "3x4", "exact", "double", "yes"]
    typed = words + rng.choices(words[5:] + words[:1], k=600)
    seats = ("--player", "名" * 24, "--bot", "odds", "--hints")
    shown, game = play(*seats, *rules.split(), "--lang", language, typed=typed, COLUMNS="40")
    assert game.finished
    assert max(map(cell_len, shown.splitlines()[:-1])) <= 40


def test_chinese_commands_need_no_space_before_the_name(play):
    typed = ["加入阿花", "休息Bo", "比分？", "10x6", "开"]
    shown, game = play("--rules", "dahua", *TWO, typed=typed)
    assert game.names == ("Ann", "Bo", "阿花")
    assert "is not a call" not in shown and "Bo sits out" in shown


def test_a_bid_is_never_split_between_lines(play):
    typed = [f"{count}x{face}" for count in (1, 2, 3) for face in (2, 3, 4, 5, 6)]
    shown, _ = play(*TWO, typed=typed, COLUMNS="40")
    assert not any(line.split()[0] in ("twos", "fours") for line in shown.split("\n") if line)


def test_the_presets_summary_is_left_out_where_it_is_untrue():
    assert "six dice" in run("play", *TWO, "--set", "target=3")
    assert "six dice" not in run("play", *TWO, "--set", "dice=3")
    tame = run("rules", "--rules", "dudo", "--set", "wilds=never")
    assert "Ones are wild" not in tame and "Ones rank lowest" in tame


def test_last_passes_over_a_game_with_nothing_to_show():
    run("play", *TWO, typed=["3x4", "liar"])
    for played in (data_folder() / "games").iterdir():
        os.utime(played, (0, 0))
    run("play", *THREE, "--rules", "dudo")
    assert "The bid was 3 fours" in run("replay", "last")
    assert "Dudo" in run("play", "--resume", "last")


def test_the_way_back_works_where_dicecup_is_not_on_the_path(play, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["scripts/../.venv/bin/dicecup"])
    shown, _ = play(*TWO, PATH="")
    assert f"  {os.path.normpath('.venv/bin/dicecup')} play --resume" in shown
