import datetime
import os
import tomllib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from dicecup import Game, Player, Refusal, Rules
from dicecup.game.presets import RULE_SETS
from dicecup.game.score import MAX_SEATS
from dicecup.text import record
from dicecup.text.reveal import sitting_out_in_words
from tests.game.random_play import finish, lost_by, new_games, seeds

BY_HAND = """\
format = 1
rules = "raven"
players = ["Ann", "小明"]

[[round]]
cups = ["R 2 3 3 5 6", "R 4 4 5 5 5"]
calls = ["3x2", "6x5", "challenge"]

[[round]]
cups.Ann = "2 2 2 2 2 2"
cups."小明" = "3 3 3 3 3 3"
calls = ["1x4", "challenge"]
"""


def round_trips(game):
    return record.loads(record.dumps(game)) == game


def test_a_record_written_by_hand():
    game = record.loads(BY_HAND)
    assert (game.names, game.score.points, game.finished) == (("Ann", "小明"), (0, 2), False)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + BY_HAND,
        BY_HAND.encode("utf-8-sig"),
        BY_HAND.encode("utf-16"),
        BY_HAND.replace("\n", "\r\n"),
        BY_HAND.replace("\n", "\r"),
        BY_HAND.replace("3x2", "ann: Three twos!").replace("6x5", "小明：六個五"),
        BY_HAND.replace("challenge", "liar").replace("3x2", "I bid: 3 twos"),
        BY_HAND.replace('"R 2 3 3 5 6"', "[6, 5, 3, 3, 2, 1]").replace(
            "R 4 4 5 5 5", "ｒ４４５５５"
        ),
    ],
    ids=["bom", "bom-bytes", "utf-16", "crlf", "cr", "named-calls", "typed-calls", "cups"],
)
def test_other_ways_of_writing_it_read_the_same(saved):
    assert record.loads(saved) == record.loads(BY_HAND)


@pytest.mark.parametrize(
    ("right", "wrong", "says"),
    [
        ("6x5", "2x5", 'Round 1, call 2 ("2x5"): 2 fives does not beat 3 twos'),
        ("1x4", "小明: 1x4", 'Round 2, call 1 ("小明: 1x4"): It is Ann\'s turn.'),
        ("1x4", "Anne: 1x4", "Did you mean Ann?"),
        ('"1x4", "challenge"', '"1x4"', "Round 2: The round is not finished"),
        ('"1x4", "challenge"', '"1x4", "liar", "2x4"', "Round 2, call 3"),
        ('"1x4"', "14", 'Round 2: "calls" takes text'),
        ("2 2 2 2 2 2", "2 2 2", "Round 2: Cup 1 should hold 6 dice, not 3"),
        ("2 2 2 2 2 2", "2 2 2 2 2 7", 'Round 2: "2 2 2 2 2 7" is not a cup'),
        ("cups.Ann", 'cups.ann = "222222"\ncups.Ann', "given twice"),
        ("[[round]]", "[[rounds]]", "Did you mean round?"),
        ("format = 1", "format = 2\nnovelty = 1", "format 2"),
        ("format = 1", "", '"format" is missing'),
        ("format = 1", "format = 1\nstopped = true", "played to its end"),
        ("format = 1", "format = 1\ntiebreak_agreed = true", "no tie-breaker"),
        ("format = 1", "format = 1\nsettings.target = 2\nsettings.dice = 5", "Round 1: Cup 1"),
        ('"raven"', '"house.toml"', "no preset"),
        ('"raven"', "“raven”", "line 2"),
        ('["Ann",', '[{ name = "Ann", bot = "os:system" },', "never a path or a module"),
        ('["Ann",', '["Ann", "Bo",', "exactly 2 players"),
        ('["Ann", "小明"]', "[]", "exactly 2 players"),
    ],
)
def test_a_fault_is_named(right, wrong, says):
    with pytest.raises(Refusal) as caught:
        record.loads(BY_HAND.replace(right, wrong, 1))
    assert says in str(caught.value)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("#" * (record.MAX_RECORD_BYTES + 1), "file_too_big"),
        ("a = " + "[" * 5000, "file_too_deep"),
        ("a" + ".a" * 100_000 + " = 1", "file_too_deep"),
        ("format = " + "9" * 5000, "file_not_toml"),
        (BY_HAND.replace("format = 1", "format = 0x" + "f" * 50), "wrong_kind"),
        (BY_HAND + "[settings]\ndice = [0x" + "f" * 5000 + "]", "file_not_toml"),
        (BY_HAND.encode("gbk"), "file_not_utf8"),
        ("\ud800", "file_not_utf8"),
    ],
    ids=range(8),
)
def test_monstrous_files_are_refused(text, code):
    with pytest.raises(Refusal) as caught:
        record.loads(text)
    assert caught.value.code == code


@pytest.mark.parametrize(
    "name", ['"a" \\ #', "Dr: No", "a.b.c.d.e.f.g.h.i.j.k.l", "👩‍👩‍👧", "'''", "1"]
)
def test_any_name_stays_text(name):
    game = Game.start(Rules.preset("dahua", cut_in=True), ["Ann", "Bo", name])
    assert round_trips(game.add(game.deal(Random(1)).play("5x4").play("liar", seat=2)))


def test_ends_of_a_match():
    game = Game.start(Rules.preset("raven", target=2), ["Ann", Player("Bo", "odds")], opener=1)
    level = lost_by(lost_by(game, 0), 1)
    playing_on = level.answer_tiebreak([True, True])
    drawn = level.answer_tiebreak([True, False])
    for each in (game, game.resign(1), level, level.resign(0), drawn, playing_on.resign(1)):
        assert round_trips(each)
    unrecorded = record.dumps(lost_by(playing_on, 0)).replace("tiebreak_agreed = true", "")
    with pytest.raises(Refusal, match=r"Round 3.*tiebreak_agreed"):
        record.loads(unrecorded)


def test_a_bot_of_ones_own_is_never_recorded_as_a_module():
    game = Game.start(Rules.preset("raven"), ["Ann", Player("Bo", "mine:Bot")])
    assert record.loads(record.dumps(game)).players[1].bot == "custom"


def test_an_evening_with_more_seats_than_a_round_has_room_for():
    rng, game = Random(1), Game.start(Rules.preset("dahua"), ["P0", "P1"])
    while len(game.players) < MAX_SEATS:
        for _ in range(min(14, MAX_SEATS - len(game.players))):
            game = game.join(f"P{len(game.players)}")
        assert round_trips(game)
        out = rng.sample(range(len(game.players)), len(game.players) - 12)
        game = game.add(finish(game.deal(rng, out), rng))
    assert round_trips(game.stop())


@settings(max_examples=150)
@given(new_games(), seeds)
def test_all_that_can_happen_in_a_game_round_trips(game, seed):
    rng = Random(seed)
    while not (game.finished or game.score.tiebreak_due) and len(game.rounds) < 8:
        playing = [seat for seat, dice in enumerate(game.score.dice()) if dice]
        tally, chance = game.rules.scorer.drop_in, rng.random()
        if chance < 0.1:
            game = game.resign(rng.choice(playing))
        elif chance < 0.3 and tally and len(playing) < 12:
            game = game.join(f"P{len(game.players)}")
        else:
            out = [playing.pop(rng.randrange(3))] if tally and len(playing) > 2 else []
            dealt, (bidder, caller) = game.deal(rng, out), rng.sample(playing, 2)
            answers = ["double"] * (game.rules.redouble and rng.random() < 0.5)
            bid, wild = f"2x{rng.randint(1, 6)}", rng.random() < 0.5
            shouted = dealt.shout(bid, bidder, "liar", caller, wild=wild, answers=answers)
            game = game.add(shouted if chance < 0.6 else finish(dealt, rng))
    assert round_trips(game)


ANY_TOML = st.recursive(
    st.booleans()
    | st.integers(-2, 70)
    | st.floats()
    | st.dates()
    | st.sampled_from(["", "A", "x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("name"), inner),
    max_leaves=4,
)


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@settings(max_examples=300)
@given(seeds, ANY_TOML)
def test_any_value_anywhere_is_read_or_refused(seed, value):
    rng = Random(seed)
    game = Game.start(Rules.preset("dahua", redouble=True), ["A", Player("B", "odds")])
    game = lost_by(game.add(finish(game.deal(rng), rng)).join("C"), 2).resign(0).stop()
    table = tomllib.loads(record.dumps(game))
    holder, key = rng.choice(list(slots(table)))
    holder[key] = value
    if rng.random() < 0.15:
        del holder[key]
    with suppress(Refusal):
        assert round_trips(record.loads(tomli_w.dumps(table)))


@settings(max_examples=300)
@given(st.integers(0, len(BY_HAND)), st.integers(0, 9), st.text(max_size=4))
def test_any_damage_is_read_or_refused(start, length, text):
    with suppress(Refusal):
        assert round_trips(record.loads(BY_HAND[:start] + text + BY_HAND[start + length :]))


def test_a_failed_save_leaves_the_old_record_and_no_litter(tmp_path, monkeypatch):
    path, game = tmp_path / "games" / "a.toml", record.loads(BY_HAND)
    record.save(game, path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(Refusal, match="No space left"):
        record.save(lost_by(game, 0), path)
    assert record.load(path) == game
    assert list(path.parent.iterdir()) == [path]


def test_files_that_are_not_there_are_named(tmp_path):
    with pytest.raises(Refusal, match=r"gone\.toml: There is no such file"):
        record.load(tmp_path / "gone.toml")
    with pytest.raises(Refusal, match="cannot be read"):
        record.load(tmp_path)
    with pytest.raises(Refusal, match="not a file"):
        record.save(record.loads(BY_HAND), tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"3x2"', '"小明: 3x2"', "Round 1, call 1 .* Ann's turn. .* opener = "),
        ('"6x5"', '"Ann: 6x5"', "Round 1, call 2 .* 小明's turn.$"),
        ("format = 1", "format = 1\ntarget = 3", r"under a \[settings\] heading"),
    ],
)
def test_a_writer_is_told_how_to_put_a_slip_right(old, new, said):
    with pytest.raises(Refusal, match=said):
        record.loads(BY_HAND.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("[[round]]", "[round]", "double brackets"),
        ("[[round]]", '[settings]\nopener = "Ann"\n[[round]]', '"opener" belongs at the top'),
        (
            '"1x4", "challenge"]',
            '"1x4", "challenge"]\nstopped = true',
            '"stopped" belongs at the top',
        ),
        ('"1x4", "challenge"]', '"1x4", "challenge"]\ntarget = 3', r"under a \[settings\]"),
        ("[[round]]\n", "", r"put a line \[\[round\]\] above"),
        ('"raven"', "raven", "needs quotes .* Line 2 reads: rules = raven"),
        ('"raven"', "“raven”", "curly or full-width"),
        ('"3x2", "6x5"', '"3x2"，"6x5"', "curly or full-width"),
        ('"3x2", "6x5"', '"3x2" "6x5"', "lacks a comma"),
        ('"3x2", "6x5", "challenge"', "3x2, 6x5, challenge", "needs quotes"),
        ('"1x4", "challenge"]', '"1x4", "challenge"', "closing bracket.* Line 12 reads"),
        ('cups."小明"', "cups.小明", "Chinese characters needs quotes"),
        ("cups.Ann", "cups.Ann Lee", "A name with spaces"),
        ("format = 1", "Friday's game\nformat = 1", "start the line with #"),
        ("format = 1", "```toml\nformat = 1", "backticks"),
        ("format = 1", "format = 1\nformat = 1", "given twice"),
        ("format = 1", "format = 1\nstopped = False", "small letters"),
        ("format = 1", 'format = 1\ndate = "Friday"', "a date, such as"),
        ('"R 2 3 3 5 6"', '["R", 23, 3, 5, 6]', "is not a cup"),
        ("cups.Ann", 'made_by = { 3 = "hint" }\ncups.Ann', "from 1 to 2"),
        ("cups.Ann", 'made_by = { 1 = "hnt" }\ncups.Ann', "Did you mean hint"),
        ("cups.Ann", "bounces = 1\ncups.Ann", "with aloud = true"),
    ],
)
def test_a_slip_in_the_layout_gets_the_advice_that_mends_it(old, new, said):
    with pytest.raises(Refusal, match=said):
        record.loads(BY_HAND.replace(old, new, 1))


@pytest.mark.parametrize("rounds", [1, 2])
def test_single_brackets_throughout(rounds):
    text = "[round]".join(BY_HAND.split("[[round]]")[: rounds + 1])
    with pytest.raises(Refusal, match="double brackets"):
        record.loads(text)


@pytest.mark.parametrize("cup", ['["R", 2, 3, 3, 5, 6]', '["raven", "2", "3", "3", "5", "六"]'])
def test_a_cup_may_be_a_list_of_any_marks(cup):
    assert record.loads(BY_HAND.replace('"R 2 3 3 5 6"', cup)) == record.loads(BY_HAND)


@pytest.mark.parametrize("written", ["2026-03-14", '"2026-03-14"', "2026-03-14 21:30:00"])
def test_the_date_is_kept(written):
    game = record.loads(f"date = {written}\n{BY_HAND}")
    assert game.date == datetime.date(2026, 3, 14)
    assert round_trips(game)


def test_the_playthrough_with_everything_on():
    path = Path(__file__).parents[1] / "playthroughs" / "bar.toml"
    game = record.load(path)
    assert game.rules.house_rules.items() >= RULE_SETS["dahua"]["everything"].items()
    assert game.score.points == (4, 12, 9, 4, 4)
    assert record.dumps(game) == path.read_text("utf-8")


def test_who_made_each_call_is_kept():
    game = record.loads(BY_HAND)
    round_ = game.deal(Random(1)).play("1x2", by="clock").play("1x3").play("liar", by="stand_in")
    read = record.loads(record.dumps(game.add(round_)))
    assert read.rounds[-1].made_by == ("clock", "player", "stand_in")


def test_a_cup_that_is_left_out_is_pointed_out():
    text = """
        format = 1
        rules = "dahua"
        players = ["Ann", "Bo", "Cy"]
        [[round]]
        cups = { Ann = "22222", Cy = "33333" }
        calls = ["4x2", "9x2", "liar"]
    """
    game = record.loads(text)
    assert str(sitting_out_in_words(game.rounds[0], game.names)) == "Sitting out, with no cup: Bo."
    with pytest.raises(Refusal, match="with no cup: Bo"):
        record.loads(text.replace("9x2", "Bo: 9x2"))
