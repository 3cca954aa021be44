"""The rating and the habits. benchmarks/study.py measures the same at full size."""

from dataclasses import replace

import pytest

from dicecup import Game, Round, Rules, coach
from dicecup.coach import habits
from dicecup.game.presets import PRESETS
from dicecup.study import progress, rating
from dicecup.words import LANGUAGES, Message
from tests.study.games import blunders, played, rated, sums


@pytest.mark.parametrize(("preset", "seats", "won"), [("raven", 2, 0.43), ("dahua", 4, 0.59)])
def test_easy_is_rated_near_its_mark_and_its_results_are_foretold(preset, seats, won):
    """`won` is the share of rounds that Easy takes from strong play, by benchmarks/study.py."""
    game = sums(played(preset, ["easy"] + ["master"] * (seats - 1), 150))
    report = progress.report(preset, rated(game))
    found = report["rating"]
    assert abs(found["rating"] - report["levels"]["rookie"]) < found["give_or_take"] + 150
    assert found["share"] == pytest.approx(won, abs=0.04)
    assert found["even"] == 1 - 1 / seats
    assert report["meaning"]["code"] == f"study.rating.{'means' if seats == 2 else 'cost'}"


def test_the_rating_goes_by_the_reviews_own_costs():
    game = Game.start(Rules.preset("dahua"), ["Ann", "Bo"], opener=0)
    for round_ in played("dahua", ["easy", "medium"], 20):
        game = replace(game, rounds=(*game.rounds, round_))
    reviewed, total = coach.review(game).summary.seats[0], sums(game.rounds)
    assert total["margin.lost"] == pytest.approx(reviewed.margin_given_away)
    assert total["calls"] == reviewed.calls > reviewed.flagged > 0


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("duels", [0, 1])
def test_the_marks_rise_from_easy_to_master(preset, duels):
    easy, medium, hard, master = rating.levels(preset, {"rounds": 1, "duels": duels}).values()
    assert easy < medium < hard <= master == rating.PERFECT


def test_the_other_cups_and_the_result_change_nothing():
    rounds = played("dahua", ["easy"] * 3, 10)
    for round_ in rounds:
        other = replace(round_, hands=(round_.hands[0], (2, 2, 3, 4, 6), (1, 1, 1, 5, 5)))
        assert sums([other]) == sums([round_])


@pytest.mark.parametrize("by", ["hint", "stand_in", "clock"])
def test_only_a_players_own_unhinted_calls_count(by):
    assert sums(blunders(3).rounds)["calls"] == 6
    own, helped = (sums(blunders(3, by=by).rounds) for by in ("player", by))
    assert helped["calls"] == helped["loss"] == 0
    half = progress.add_sums([own, helped])
    assert rating.rating(progress.add_sums(rated(half)))["margin"] == pytest.approx(
        -own["margin.lost"] / 3, abs=0.001
    )


def test_a_round_bid_out_loud_has_no_calls_to_rate():
    dealt = Round.start(Rules.preset("dahua"), [(1, 5, 5, 5, 6), (2, 3, 3, 4, 6)])
    assert sums([dealt.shout("3x5", 1, "challenge", 0)]) == {}


def test_the_rating_waits_and_says_how_far_there_is_to_go():
    game = sums(played("raven", ["master", "medium"], 9))
    *too_few, last = rated(game)
    waiting = progress.report("raven", too_few)
    assert (waiting["rating"], waiting["level"], waiting["trend"]) == (None, None, [])
    assert 0 < waiting["calls_to_go"] == rating.FEWEST_CALLS - waiting["calls"] <= game["calls"]
    shown = progress.report("raven", [*too_few, last])
    assert (shown["rating"]["rating"], shown["calls_to_go"]) == (rating.PERFECT, 0)
    assert shown["rating"]["give_or_take"] > 50  # a clean run is not certain
    assert str(Message.from_json(shown["meaning"])).startswith("Against strong play you would win")


def test_the_rating_rises_with_a_player_who_improves_and_forgets_the_old_games():
    poor, good = (sums(played("dahua", [bot, "medium"], 30)) for bot in ("easy", "hard"))
    assert 15 * good["calls"] > progress.CALLS_RATED
    report = progress.report("dahua", [poor] * 20 + [{}] + [good] * 15)
    trend = [then["rating"] for then in report["trend"]]
    assert trend == sorted(trend)
    alone = (progress.report("dahua", rated(each))["rating"]["rating"] for each in (poor, good))
    assert (trend[0], trend[-1]) == tuple(alone)
    assert report["rating"] == report["trend"][-1]
    assert report["level"] in ("expert", "master")


def test_an_earlier_coachs_sums_are_left_out():
    games, old = rated(sums(blunders(3).rounds)), {"calls": 900, "cost": 1, "par": 30}
    assert progress.report("dahua", [old, *games, old]) == progress.report("dahua", games)


def test_no_games_make_an_empty_report_with_the_bots_on_it():
    report = progress.report("raven", [])
    assert (report["rating"], report["trend"], report["habits"]) == (None, [], [])
    assert list(report["levels"]) == ["rookie", "odds", "expert", "master"]


@pytest.mark.parametrize(
    ("bot", "vice", "rounds"),
    [
        ("bluffer", ("bluff", "more"), 200),
        ("credulous", ("soon", "less"), 200),
        ("doubter", ("soon", "more"), 60),
        ("jumper", ("high", "more"), 60),
    ],
)
def test_each_sparring_bots_vice_is_found_and_priced_at_raven(bot, vice, rounds):
    report = progress.report("raven", [sums(played("raven", [bot, "hard"], rounds))])
    costs = {(habit["name"], habit["leaning"]): habit["cost"] for habit in report["habits"]}
    assert costs[vice] > 0


def test_strong_play_has_no_costly_habit():
    found = habits.habits(sums(played("dahua", ["hard"] * 3, 40)))
    assert [habit["name"] for habit in found] == list(habits.HABITS)
    assert habits.costliest(found) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_leaning_has_its_own_advice(language):
    codes = [f"habit.{name}{way}" for name in habits.HABITS for way in ("", ".more", ".less")]
    assert len({Message(code).say(language) for code in codes}) == len(codes)


@pytest.mark.parametrize(
    ("calls", "lesson"),
    [
        ("4x6 challenge", "reading"),
        ("4x6 9x2", "reading"),
        ("4x6 6x2", "bluffing"),
        ("4x6 5x1", "wilds"),
    ],
)
def test_a_mistake_calls_for_one_lesson(calls, lesson):
    round_ = Round.start(Rules.preset("raven"), [(2, 3, 4, 5, 5, 6), (1, 1, 1, 6, 6, 6)])
    for call in calls.split():
        round_ = round_.play(call)
    finished = round_ if round_.outcome else round_.play("challenge")
    assert [name for name in sums([finished], 1) if "lesson" in name] == [f"lesson.{lesson}"]
