"""`dicecup play` in a pipe."""

import json
import os
import re
import shlex
from pathlib import Path
from random import Random

import pytest
from rich.cells import cell_len

from dicecup import Game, Player, Refusal, Round, Rules, coach
from dicecup.book import library
from dicecup.bots.characters import CAST
from dicecup.text import record
from dicecup.text.folders import data_folder
from dicecup.words import LANGUAGES, Message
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
    _, game = play("--rules=dahua", "--bot", "Easy", "--player=Odds", "--bot", "odds", *TWO)
    level, *others = game.players[:3]
    assert level.bot == "rookie" and level.name.lower() in CAST
    assert others == [Player("Odds"), Player("Odds 2", "odds")]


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
        return record.load(tmp_path / name).rounds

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
    save = record.Recorder.save

    def save_elsewhere_only(recorder, game):
        if recorder.path == path and game.rounds:
            raise Refusal("file_unwritable", reason="full")
        save(recorder, game)

    monkeypatch.setattr(record.Recorder, "save", save_elsewhere_only)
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


def test_whoever_left_can_join_again_after_a_resume(play):
    play(game=game_of("dahua", "Ann", "Bo", "Cy"), typed=["15x6", "liar", "leave Cy"])
    shown, game = play(typed=["join Cy", "10x6", "liar", "15x6", "liar"])
    assert "already called" not in shown
    assert [round_.bidding.dice for round_ in game.rounds[-2:]] == [(5, 5, 0), (5, 5, 5)]
    assert (game.names, game.score.resigned) == (("Ann", "Bo", "Cy"), set())


def test_those_who_left_stay_gone_when_newcomers_have_yet_to_be_dealt_in(play):
    typed = ["10x6", "join Cy", "join Di", "leave Ann", "leave Bo"]
    _, game = play(game=game_of("dahua", "Ann", "Bo"), typed=typed)
    assert (game.finished, game.score.dice()) == (False, (0, 0, 5, 5))


@pytest.mark.parametrize("word", ["认输", "back out"])
def test_a_word_that_also_means_leaving_surrenders_to_a_challenge(play, word):
    game = game_of("dahua", "Ann", "Bo", surrender=True)
    _, game = play(game=game, typed=["10x6", "kill 2", word])
    assert game.rounds[0].outcome.surrendered and game.rounds[0].made_by[-1] == "player"
    assert not game.score.resigned


def test_a_table_waits_while_it_is_too_small_and_cannot_be_made_too_big(play):
    typed = ["out Bo", "10x6", "liar", "", "3x4", *["bot easy"] * 11]
    shown, game = play("--rules", "dahua", *TWO, typed=typed)
    assert shown.count("Too few to deal") == 3
    assert shown.count("This table is full") == 1
    assert (len(game.rounds), len(game.players)) == (1, 12)


def test_the_player_with_no_name_is_spoken_to(play):
    shown, _ = play("--rules", "dahua", "--bot", "odds", typed=["out", "in"])
    assert "You are sitting out.\n" in shown and "You are back in" in shown


def test_a_bot_can_sit_out_come_back_and_be_sent_home(play):
    game = game_of("dahua", "Ann", "Bo", Player("Odds", "odds"))
    one_round = ["10x6", "liar"]
    typed = ["out odds", *one_round, "in odds", *one_round, "leave odds", "in odds"]
    shown, game = play(game=game, typed=typed)
    assert [r.bidding.dice for r in game.rounds] == [(5, 5, 5), (5, 5, 0)]
    assert "Sitting out, with no cup: Odds." in shown and "Odds has left" in shown
    assert game.score.resigned == {2}


def test_the_evening_ends_when_the_last_person_goes_home(play):
    _, game = play("--rules", "dahua", "--player", "Ann", *["--bot", "odds"] * 2, typed=["leave"])
    assert game.finished and len(game.rounds) <= 2


def test_a_seed_gives_the_dice_that_it_gave_in_the_release(play):
    _, game = play(*TWO, typed=["3x4", "liar"] * 2)
    assert [round_.hands for round_ in game.rounds] == [
        ((1, 3, 5, 5, 5, 6), (1, 2, 3, 5, 6, 6)),
        ((1, 1, 2, 2, 4, 6), (1, 1, 4, 4, 4, 5)),
    ]


def test_nothing_is_called_saved_before_a_round_is_finished(play, path):
    shown, _ = play(*TWO, typed=["3x4"])
    assert "Saved" not in shown and "No round was finished" in shown
    assert "Saved" not in play(typed=["resign"])[0]


def test_the_whole_bar_game_is_typed_shown_and_replayed(play, path):
    settings = {"serial": True, "bounce": True, "redouble": True, "surrender": True}
    game = game_of("dahua", "Ann", "Bo", "Cy", **settings)
    typed = ["help", "4x4", "14x5 reverse", "15x6", "通杀", "15x6", "kill 3", "give up"]
    shown, game = play(game=game, typed=typed)
    assert [r.outcome.penalties for r in game.rounds] == [(2, 2, 0), (2, 0, 0)]
    told = [
        "Bo: 14 fives, reverse Play turns anticlockwise. The stake is 2.",
        "Kill all!",
        "Ann takes 2 penalties. Bid 15 sixes",
        "Bo takes 2 penalties. Bid 14 fives",
        "Gave up with 3 at stake",
    ]
    asked = [
        "kill both, kill all",
        "Play goes anticlockwise: Bo is after you. A plain challenge is for 2.",
        '"kill all" opens the last 2 bids.',
        "To accept: 3. To double: 6. To surrender: 2.",
        "Ann, your answer: accept, double or surrender?",
    ]
    replayed = flat(run("replay", path))
    assert [line for line in told + asked if line not in flat(shown)] == []
    assert [line for line in told if line not in replayed] == []


def test_a_table_without_those_rules_hears_nothing_of_them(play):
    shown, _ = play("--rules", "dahua", *THREE, typed=["5x4", "7x4", "kill 2"])
    assert not {"stake", "clockwise", "kill"} & set(re.findall(r"\w+", shown.lower()))


def test_a_call_after_a_hint_is_marked(play):
    shown, game = play(*TWO, "--hints", typed=["why", "3x4", "liar"])
    opening = next(game.rounds[0].replay())[0]
    assert str(coach.hint(opening.view(opening.turn)).why) in flat(shown)
    assert game.rounds[0].made_by == ("hint", "player")
    assert "--hints" in flat(play(typed=["hint"])[0])


def test_bots_from_a_web_table_are_named_in_the_players_language(play, path):
    game = lost_by(game_of("raven", "Basil", Player("Ginger", "odds")), 0)
    ginger = Message("character.ginger").say("zh-Hans")
    for shown in play("--lang", "zh", game=game)[0], run("replay", path, "--lang", "zh"):
        assert ginger in shown and "Ginger" not in shown and "Basil" in shown


def test_a_round_writes_no_more_for_the_rounds_saved_before_it(play, path, monkeypatch):
    written, write = [], record.write_rounds

    def noting(*arguments):
        written.append(write(*arguments))
        return written[-1]

    monkeypatch.setattr(record, "write_rounds", noting)
    _, game = play("--rules", "dahua", *TWO, typed=["10x6", "liar"] * 8)
    assert len(game.rounds) == 8
    assert max(text.count("[[round]]") for text in written) == 1


def test_bots_alone_end_an_open_evening(play):
    shown, game = play("--rules", "dahua", "--bot", "odds", "--bot", "random")
    assert (game.finished, len(game.rounds)) == (True, 10)
    assert "round_limit" in shown


def test_the_bots_play_on_once_the_people_are_out(play):
    _, game = play("--rules", "dudo", "--player", "Ann", *["--bot", "odds"] * 3, typed=["resign"])
    assert game.finished


def test_master_plays_from_a_book_that_fits_the_rules(play, request):
    request.addfinalizer(library.forget)
    book, small = Path(__file__).parents[1] / "promises/stored/one-die-1.npz", ("--set", "dice=1")
    assert "--rules raven --set dice=1" in run("play", "--book", book, status=2)
    library.forget()
    _, game = play("--book", book, *small)
    assert game.players[1].bot == "master"
    assert coach.hint(Round.start(game.rules, [[2], [3]]).view(0)).source == "book"


def against_master(*arguments, typed=ALWAYS):
    """Play a short match, and return what was shown, and how many rounds Master remembers."""
    shown = flat(run("play", "--bot", "master", "--set", "target=2", *arguments, typed=typed))
    players = json.loads((data_folder() / "memory.json").read_text())["players"]
    return shown, {name: kept["raven"]["ledger"]["rounds"] for name, kept in players.items()}


def test_master_remembers_each_person_from_game_to_game_until_told_to_forget():
    shown, _ = against_master()
    assert "Master's read" in shown and 'unless you type "forget"' in shown
    against_master("--player", "Ann")
    _, remembered = against_master("--lang", "zh-Hans")
    games = [record.load(path) for path in (data_folder() / "games").iterdir()]
    anns = sum(len(game.rounds) for game in games if "Ann" in game.names)
    assert remembered == {"": sum(len(game.rounds) for game in games) - anns, "ann": anns}
    assert against_master("--seed", 1)[1] == remembered
    shown, remembered = against_master("--seed", 1, typed=["forget", "quit"])
    assert "Master has forgotten" in shown and remembered == {"ann": anns}


def test_a_damaged_memory_is_named_once_and_left_alone():
    data_folder().mkdir(parents=True)
    (data_folder() / "memory.json").write_text("{")
    shown = flat(run("play", "--bot", "master", "--set", "target=2", typed=ALWAYS))
    assert shown.count("Master cannot read its memory") == 1 and "Result" in shown
    assert (data_folder() / "memory.json").read_text() == "{"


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
    assert "is not a call" not in shown and "Bo is sitting out" in shown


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


def test_commands_are_named_as_the_user_came_by_them(play, path):
    shown, _ = play(*TWO, typed=["3x4", "liar", "resign"], DICECUP_PROGRAM="scripts/run")
    assert "  scripts/run review" in shown
    refused = run("play", "--resume", path, status=2, DICECUP_PROGRAM="scripts/run")
    assert "scripts/run replay" in refused
