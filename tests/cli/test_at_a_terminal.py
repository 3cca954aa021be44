"""What only a real terminal shows."""

import re

from dicecup.text import record
from tests.cli.running import finish, terminal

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
    game.sendline("end")
    printed = finish(game)
    assert printed.isascii() and not COLOUR.search(printed)
    assert "+-------+" in printed and "You take 1 penalty" in printed
    assert record.load(tmp_path / "a").finished
