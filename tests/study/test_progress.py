"""The rating and the habits. benchmarks/study.py measures the same at full size."""

from dataclasses import replace

import pytest

from dicecup import Round, Rules, coach
from dicecup.game.presets import PRESETS
from dicecup.study import habits, progress, rating
from dicecup.study.decisions import decisions
from dicecup.words import LANGUAGES, Message
from tests.study.games import blunders, played, sums


def rated(rounds):
    return rating.rating(progress.add_sums(map(rating.call_sums, decisions(rounds, 0))))


@pytest.mark.parametrize(("preset", "seats"), [("raven", 2), ("dahua", 4)])
def test_the_rating_puts_the_levels_in_order_near_their_marks(preset, seats):
    """Over 80 rounds: a few dear calls make most of a rating, and 50 may hold none of them."""
    ratings = []
    for bot in ("rookie", "odds", "expert"):
        found = rated(played(preset, [bot] + ["medium"] * (seats - 1), 80))
        assert abs(found["rating"] - rating.levels(preset)[bot]) < found["give_or_take"] + 150
        ratings.append(found["rating"])
    assert ratings == sorted(ratings)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_marks_rise_from_easy_to_hard(preset):
    easy, medium, hard, master = rating.levels(preset).values()
    assert easy < medium < min(hard, master)


def test_the_other_cups_and_the_result_change_nothing():
    rounds = played("dahua", ["easy"] * 3, 10)
    for round_ in rounds:
        other = replace(round_, hands=(round_.hands[0], (2, 2, 3, 4, 6), (1, 1, 1, 5, 5)))
        assert sums([other]) == sums([round_])


@pytest.mark.parametrize("by", ["hint", "stand_in", "clock"])
def test_only_a_players_own_unhinted_calls_count(by):
    assert sums(blunders(3).rounds)["calls"] == 6
    assert sums(blunders(3, by=by).rounds) == {}


def test_a_round_bid_out_loud_has_no_calls_to_rate():
    dealt = Round.start(Rules.preset("dahua"), [(1, 5, 5, 5, 6), (2, 3, 3, 4, 6)])
    assert sums([dealt.shout("3x5", 1, "challenge", 0)]) == {}


def test_following_the_coach_is_perfect_and_a_short_run_is_not_certain():
    made = decisions(played("dahua", ["easy"] * 2, 40), 0)
    figures = [rating.call_sums(replace(one, call=coach.advise(one.view)[0].call)) for one in made]
    few, many = (rating.rating(progress.add_sums(figures[:calls])) for calls in (8, 50))
    assert few["rating"] == many["rating"] == rating.PERFECT
    assert few["give_or_take"] > 3 * many["give_or_take"] > 0
    assert rating.rating(progress.add_sums(figures[:4])) is None


def test_the_rating_follows_a_player_who_improves_and_forgets_the_old_games():
    poor, good = (sums(played("dahua", [bot, "medium"], 30)) for bot in ("easy", "hard"))
    assert 15 * good["calls"] > progress.CALLS_RATED
    report = progress.report("dahua", [poor] * 20 + [{}] + [good] * 15)
    trend = [then["rating"] for then in report["trend"]]
    assert trend == sorted(trend)
    assert (trend[0], trend[-1]) == tuple(rating.rating(each)["rating"] for each in (poor, good))
    assert report["rating"] == report["trend"][-1]
    assert report["level"] in ("expert", "master")


def test_no_games_make_an_empty_report_with_the_bots_on_it():
    report = progress.report("raven", [])
    assert (report["rating"], report["trend"], report["habits"]) == (None, [], [])
    assert list(report["levels"]) == ["rookie", "odds", "expert", "master"]


@pytest.mark.parametrize(
    ("bot", "vice", "rounds"),
    [
        ("bluffer", ("longest", "less"), 100),  # Hard bluffs as often, but picks its moments
        ("credulous", ("follow", "more"), 200),
        ("doubter", ("soon", "more"), 50),
    ],
)
def test_each_sparring_bots_vice_is_found_and_priced(bot, vice, rounds):
    report = progress.report("dahua", [sums(played("dahua", [bot, *["hard"] * 3], rounds))])
    costs = {(habit["name"], habit["leaning"]): habit["cost"] for habit in report["habits"]}
    assert costs[vice] > 1
    assert report["costliest"]["cost"] == max(costs.values())


def test_strong_play_has_no_costly_habit():
    found = habits.habits(sums(played("dahua", ["hard"] * 3, 60)))
    assert [habit["name"] for habit in found] == list(habits.HABITS)
    assert habits.costliest(found) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_leaning_has_its_own_advice(language):
    codes = [f"habit.{name}{way}" for name in habits.HABITS for way in ("", ".more", ".less")]
    assert len({Message(code).say(language) for code in codes}) == len(codes)
