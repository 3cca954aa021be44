"""Puzzles: the shipped ones, and a player's own."""

import json
from datetime import date, timedelta
from itertools import islice

import pytest

from dicecup import Rules, bots, coach
from dicecup.game.presets import PRESETS, RULE_SETS
from dicecup.study import drills, puzzles
from dicecup.study.decisions import study
from dicecup.study.selfplay import rounds_between
from tests.study.games import blunders, played


@pytest.mark.parametrize(("game", "theme"), [(g, t) for g in drills.DAILY for t in drills.DAILY[g]])
def test_the_shipped_puzzles_are_clear_to_the_shipped_coach_and_have_both_answers(game, theme):
    """If this fails after a change to the coach, run `python -m dicecup.study.fit`."""
    pool = drills.shipped()[game][theme]
    answers = [drills.clear_answer(theme, puzzles.view_of(puzzle)) for puzzle in pool]
    assert None not in answers
    assert sum(answers) == len(answers) / 2


def test_a_close_alternative_is_right_and_the_other_side_is_wrong():
    close = 0
    for puzzle in drills.shipped()["dahua"]["zhai"][:30]:
        view = puzzles.view_of(puzzle)
        best, *others = (entry.call for entry in coach.advise(view))
        right = [call for call in others[:8] if puzzles.is_right(coach.grade(view, call))]
        assert puzzles.is_right(coach.grade(view, best))
        assert all(getattr(call, "zhai", best.zhai) == best.zhai for call in right)
        close += bool(right)
    assert close > 3


@pytest.mark.parametrize("game", PRESETS)
def test_the_daily_five_are_of_one_game_and_no_puzzle_comes_twice_in_60_days(game):
    days = [date(2027, 1, 1) + timedelta(n) for n in range(60)]
    assert drills.daily(days[0], game) == drills.daily(date(2027, 1, 1), game)
    asked = [puzzle for day in days for puzzle in drills.daily(day, game)]
    assert len({json.dumps(puzzle) for puzzle in asked}) == 5 * len(days)
    assert {puzzle["rules"] for puzzle in asked + drills.themed("challenge", 0, game)} == {game}


def test_a_themes_sets_go_through_all_of_it_and_round_again():
    pool = drills.shipped()["dahua"]["stake"]
    sets = [drills.themed("stake", number) for number in range(len(pool) // 5 + 1)]
    assert [puzzle for five in sets for puzzle in five] == pool + pool[:5]


def test_a_mistake_is_spaced_out_until_it_is_right_three_times_running():
    streak, waits = 0, []
    for right in (False, True, True, False, True, True, True):
        streak, days = drills.next_time(streak, right)
        waits.append(days)
    assert waits == [1, 3, 7, 1, 3, 7, None]


def test_a_blunder_becomes_a_puzzle_without_the_other_cup():
    found = puzzles.mistakes(study(blunders(1).rounds, 0))
    assert found[-1] == {
        "rules": "dahua",
        "settings": {},
        "hand": [1, 5, 5, 5, 6],
        "others": [5],
        "calls": ["A: 3x2", "B: 3x5"],
        "palifico": False,
    }
    assert puzzles.mistakes(study(blunders(1, by="stand_in").rounds, 0)) == []


@pytest.mark.parametrize(("preset", "seats"), [("raven", 2), ("dahua", 4)])
def test_the_calls_that_a_review_flags_are_the_ones_drilled_and_are_wrong_there(preset, seats):
    rounds = played(preset, ["medium"] * (seats - 1) + ["easy"], 25)
    grades = (g for n, r in enumerate(rounds) for g in coach.review_round(r, rounds[:n]).grades)
    flagged = [grade for grade in grades if grade.flagged and grade.seat == seats - 1]
    assert flagged
    for grade, puzzle in zip(flagged, puzzles.mistakes(study(rounds, seats - 1)), strict=True):
        again = coach.grade(puzzles.view_of(puzzle), grade.call)
        assert (again.verdict, again.best) == (grade.verdict, grade.best)


@pytest.mark.parametrize(
    "rules",
    [
        Rules.preset("dahua", **RULE_SETS["dahua"]["everything"]),
        Rules.preset("dudo", exact=True, direction="anticlockwise"),
    ],
    ids=["dahua", "dudo"],
)
def test_any_seats_position_comes_back_from_its_puzzle(rules):
    for round_ in islice(rounds_between(rules, [bots.load("random")] * 4, 3), 60):
        for before, move in round_.replay():
            if move.seat == before.turn:
                view = before.view(move.seat)
                again = puzzles.view_of(json.loads(json.dumps(puzzles.puzzle_of(view))))
                assert (again.hand, again.wild) == (view.hand, view.wild)
                assert again.legal_calls() == view.legal_calls()
                assert again.bidding.stake == view.bidding.stake
