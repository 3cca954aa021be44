"""What only a real terminal shows."""

import re
import signal

import pytest

from dicecup.bots.characters import CAST
from dicecup.text import record
from dicecup.text.folders import data_folder
from tests.cli.running import finish, terminal, wait_until_reading

PRIVATE = re.compile(r"\x1b\[\?1049h.*?\x1b\[2J\x1b\[H\x1b\[\?1049l", re.DOTALL)
COLOUR = re.compile(r"\x1b\[(?:\d+;)*3\dm")


def test_shared_cups_are_drawn_only_where_there_is_no_scrollback(tmp_path):
    people = ("--player", "Ann", "--player", "Bo", "--player", "Cy")
    house = ("--rules", "dahua", "--set", "cut_in=true")
    game = terminal("play", *people, *house, "--seed", 1, "--fast", "--record", tmp_path / "a")
    game.expect(r"Pass the keyboard to (\w+)")
    opener = game.match[1]
    game.sendline()
    game.expect("your call >")
    game.sendline("5x4")
    game.expect("Pass the keyboard")
    game.sendline(f"cup {opener}")
    game.expect("Enter to hide")
    game.sendline()
    game.expect("Pass the keyboard")
    game.sendline()
    game.expect("your call >")
    wait_until_reading(game)
    game.sendintr()
    printed = finish(game)
    assert ["●" in screen for screen in PRIVATE.findall(printed)] == [True] * 3
    public = PRIVATE.sub("", printed)
    assert "●" not in public and "Your cup" not in public
    assert "5 fours" in public and "--resume" in public
    assert COLOUR.search(printed)


def test_an_evening_without_colour_or_unicode(tmp_path):
    options = (
        "--rules",
        "dahua",
        "--bot",
        "odds",
        "--seed",
        1,
        "--fast",
        "--record",
        tmp_path / "a",
    )
    game = terminal("play", *options, NO_COLOR="1", LC_ALL="C")
    game.expect("Your call >")
    game.sendline("10 sixes")
    game.expect("Enter for the next round")
    game.sendline("why")
    game.expect(r"10 sixes\S*\r\n  \w+")
    game.sendline("end")
    printed = finish(game)
    assert printed.isascii() and not COLOUR.search(printed)
    assert "+-------+" in printed and "You take 1 penalty" in printed
    assert record.load(tmp_path / "a").finished


def two_people(path):
    """A match, with the opener's cup showing."""
    game = terminal("play", "--player", "Ann", "--player", "Bo", "--fast", "--record", path)
    game.expect("Pass the keyboard")
    game.sendline()
    game.expect("your call >")
    return game


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGQUIT"])
def test_no_early_enter_and_no_signal_leaves_a_cup_in_view(tmp_path, ending):
    game = two_people(tmp_path / "a")
    game.send("3x4\n\n")
    game.expect("Pass the keyboard")
    game.sendline("liar")
    game.expect("see your cup first")
    game.sendline()
    game.expect("your call >")
    wait_until_reading(game)
    game.sendcontrol("z")
    game.kill(getattr(signal, ending))
    assert "●" not in PRIVATE.sub("", finish(game))


def test_what_is_written_to_the_record_during_play_is_kept(tmp_path):
    path = tmp_path / "b.toml"
    game = two_people(path)
    path.write_text("# from another window", "utf-8")
    game.sendline("resign")
    assert "b.toml.bak" in finish(game)
    assert (tmp_path / "b.toml.bak").read_text("utf-8") == "# from another window"
    assert record.load(path).finished


def test_a_match_against_a_character_ends_by_offering_its_review_and_a_rematch(tmp_path):
    short = ("--set", "target=2", "--set", "tiebreak=never")
    game = terminal(
        "play", "--bot", "easy", *short, "--seed", 1, "--fast", "--record", tmp_path / "a"
    )
    for answer in ("review", "rematch", ""):
        if answer != "rematch":
            for reply in ("12 sixes", "", "12 sixes"):
                game.expect("Your call >" if reply else "Enter for the next round >")
                game.sendline(reply)
        game.expect('"rematch", "review", or Enter to stop >')
        game.sendline(answer)
        if answer == "review":
            game.expect("Costliest moments")
            game.expect(">")
            game.sendline("quit")
    finish(game)
    first, (second,) = record.load(tmp_path / "a"), (data_folder() / "games").iterdir()
    assert first.finished and record.load(second).finished
    assert first.players == record.load(second).players
    assert (first.players[1].name.lower() in CAST, first.players[1].bot) == (True, "rookie")
