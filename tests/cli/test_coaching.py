"""`hint`, `dicecup odds` and `dicecup review`."""

import pytest

from dicecup import Game, Player, Round, Rules, coach
from dicecup.game.calls import call_in_words
from dicecup.text import record
from tests.cli.running import finish, flat, report, run, terminal

RULES = Rules.preset("classic")
CUPS = [[4, 4, 4, 4, 4], [2, 3, 3, 5, 6]]


@pytest.fixture
def blunder(tmp_path):
    """A record in which Ann challenges a bid that her own cup proves."""
    game = Game.start(RULES, ["Ann", Player("Odds", "odds")], opener=1)
    game = game.add(game.score.deal(CUPS).play("1x4").play("liar"))
    game = game.add(game.score.deal([[2] * 4, [3] * 5]).shout("9x3", 1, "liar", 0))
    record.save(game, tmp_path / "game.toml")
    return tmp_path / "game.toml"


def test_hints_among_people_need_the_flag():
    people = ("play", "--rules", "classic", "--player", "Ann", "--player", "Bo")
    assert "--hints" in run(*people, typed=["hint"])
    assert "How strong play mixes" in run(*people, "--hints", typed=["hint"])
    assert "How strong play mixes" in run("play", "--rules", "classic", typed=["提示"])


def test_odds_is_the_coachs_advice_for_the_seat_on_turn():
    view = (
        Round.start(RULES, [[1, 4, 6], [2] * 5, [2] * 2], opener=1).play("2x4").play("3x6").view(0)
    )
    arguments = ("odds", "--rules", "classic", "--hand", "641", "--others", "5, 2", "2x4", "3 6s")
    assert report(*arguments)["advice"] == coach.to_json(coach.advise(view))
    assert str(coach.hint(view).reason) in flat(run(*arguments))


def test_odds_out_of_turn_and_when_challenged():
    house = (
        "--rules",
        "dahua",
        "--set",
        "cut_in=on",
        "--set",
        "redouble=on",
        "--set",
        "max_stake=1",
    )
    table = ("odds", *house, "--players", 4, "--hand", "12344")
    assert [entry["call"] for entry in report(*table, "B: 9x6")["advice"]] == ["challenge"]
    answers = report(*table, "6x4", "7x4", "C: liar")["advice"]
    assert {entry["call"] for entry in answers} == {"accept", "double"}


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (("3x4", "liar"), "round is over"),
        (("--players", 3), "exactly 2"),
        (("--others", "-1"), "cup sizes"),
        (("--others", "7"), "at most 6"),
        (("--others", "6", "--players", 3), "3 cups"),
    ],
)
def test_odds_refuses_what_cannot_be(arguments, says):
    assert says in run("odds", "--hand", "R23356", *arguments, status=2)


def test_a_review_in_a_pipe_has_it_all(blunder):
    shown = flat(run("review", blunder))
    assert "Ann: challenge ░░░░░░░░░░ 0% Blunder Better was" in shown
    assert "Bid out loud" in shown
    assert "sound calls: 0 of 1" in shown
    assert "Winning chances: Ann" in shown and "Winning chances: Odds" not in shown
    assert '1. Round 1, Ann: "challenge, on 1 four". It cut the chance' in shown
    assert "Winning chances: Odds" in run("review", blunder, "--player", "odds")
    assert report("review", blunder)["rounds"][0]["grades"][1]["verdict"] == "blunder"


def test_trying_again_hides_the_answer_until_you_have_tried(blunder):
    best = coach.advise(Round.start(RULES, CUPS, opener=1).play("1x4").view(0))[0].call
    review = terminal("review", blunder, NO_COLOR="1")
    review.expect("Enter for round 1")
    review.sendline("try 1")
    review.expect("Enter for the answer")
    before = review.logfile_read.getvalue()
    assert "Better was" not in before and " 3  3  5" not in before
    review.sendline("1x3")
    review.expect("does not beat")
    review.sendline(str(call_in_words(best, ravens=False)))
    review.expect("Strong play does this")
    for typed, then in [("", "Blunder"), ("2", "out loud"), ("9", "next round"), ("", "")]:
        review.sendline(typed)
        review.expect(then)
    finish(review)
