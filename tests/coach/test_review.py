import json
from dataclasses import astuple, replace
from random import Random

import pytest

from dicecup import Game, Refusal, Round, Rules, bots, coach
from dicecup.bots.playing import play_round
from dicecup.game.presets import RULE_SETS
from dicecup.words import LANGUAGES

DAHUA = Rules.preset("dahua")


class Pupil:
    """Does what each hint says."""

    def policy(self, view):
        best = coach.hint(view).best
        return {best: 1.0} if best else {}


def played(rules, players, rounds):
    rng = Random(3)
    game = Game.start(rules, [f"P{seat}" for seat in range(len(players))])
    players = [bots.load(player) if isinstance(player, str) else player for player in players]
    while len(game.rounds) < rounds and not game.finished:
        game = game.add(play_round(game.deal(rng), players, rng, past=game.rounds))
    return game


@pytest.mark.parametrize(
    ("rules", "rivals"),
    [
        (Rules.preset("raven", target=20), ["master"]),
        (DAHUA, ["rookie"]),
        (Rules.preset("dahua", **RULE_SETS["dahua"]["everything"]), ["expert", "rookie", "odds"]),
        (Rules.preset("dudo", exact=True, cut_in=True), ["expert", "rookie"]),
    ],
    ids=["raven", "heads-up", "everything", "dudo"],
)
def test_following_every_hint_gets_nothing_flagged(rules, rivals):
    pupil = coach.review(played(rules, [Pupil(), *rivals], 12)).summary.seats[0]
    assert pupil.calls >= 5
    assert (pupil.flagged, pupil.skill, pupil.margin_given_away, pupil.costliest) == (0, 0, 0, ())


@pytest.mark.parametrize("rival", ["rookie", "odds"])
def test_the_advice_beats_simple_players(rival):
    game = played(DAHUA, [Pupil(), *[rival] * 3], 100)
    assert sum(round_.outcome.margins[0] for round_ in game.rounds) > 0


def test_random_play_gives_far_more_away_than_good_play():
    game = played(DAHUA, ["random", "expert", "expert"], 30)
    random, *experts = (seat.margin_given_away for seat in coach.review(game).summary.seats)
    assert random > 10 and experts == [0, 0]


def test_a_sound_bluff_that_lost_is_no_mistake():
    round_ = Round.start(Rules.preset("raven"), [[5, 5, 5, 5, 2, 3], [2, 3, 4, 4, 6, 6]])
    reviewed = coach.review_round(round_.play("1x1").play("challenge"))
    bluff = reviewed.grades[0]
    assert (reviewed.loser, bluff.bluff, bluff.flagged) == (0, True, False)
    assert bluff.comment.code == "coach.comment.bluff"


def test_the_costliest_moments_can_be_tried_again():
    game = played(DAHUA, ["random", "odds"], 10)
    review = coach.review(game)
    costs = [g.margin_given_away for r in review.rounds for g in r.grades if g.seat == 0]
    costliest = review.summary.seats[0].costliest
    assert [moment.margin_given_away for moment in costliest] == sorted(costs, reverse=True)[:3]
    for moment in costliest:
        graded = review.rounds[moment.round].grades[moment.move]
        view = coach.view_before(
            game.rounds[moment.round], moment.move, game.rounds[: moment.round]
        )
        again = coach.grade(view, graded.call)
        assert again.margin == pytest.approx(graded.margin, abs=1e-3)
        assert coach.grade(view, graded.best).given_away == 0
    with pytest.raises(Refusal, match="no call"):
        coach.view_before(game.rounds[0], 99)


def test_a_round_at_a_time_gives_the_same_summary_as_people_come_and_go():
    rng, odds = Random(1), [bots.load("odds")] * 3
    game = played(DAHUA, ["odds"] * 2, 2).join("Late")
    game = game.add(play_round(game.deal(rng, sitting_out=[0]), odds, rng))
    summary = coach.Summary()
    for number, round_ in enumerate(game.rounds):
        summary = summary.add(coach.review_round(round_, game.rounds[:number]))
    assert summary == coach.review(game).summary
    assert [seat.played for seat in summary.seats] == [2, 3, 1]
    assert sum(seat.lost for seat in summary.seats) == summary.rounds == 3


def test_luck_is_the_cups_and_skill_the_calls():
    start = Round.start(DAHUA, [[1, 2, 5, 5, 5], [2, 3, 4, 5, 6]])
    well, badly = (coach.review_round(start.play(bid).play("liar")) for bid in ("4x5", "9x2"))
    assert well.luck == badly.luck
    assert well.luck[0] == -well.luck[1] > 0.1
    assert badly.grades[0].verdict == "blunder"
    assert well.accounts[0].cups == badly.accounts[0].cups == -well.accounts[1].cups > 0


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Rules.preset("raven"), ["rookie", "master"]),
        (Rules.preset("dahua", **RULE_SETS["dahua"]["everything"]), ["random", "expert", "odds"]),
        (Rules.preset("dudo", exact=True), ["random", "rookie", "rookie"]),
    ],
    ids=["raven", "everything", "dudo"],
)
def test_a_reviews_figures_agree(rules, players):
    game = played(rules, players, 9)
    review = coach.review(game)
    for seat in review.summary.seats:
        margin = sum(round_.outcome.margins[seat.seat] for round_ in game.rounds)
        assert sum(astuple(seat.account)) == pytest.approx(margin)
        assert sum(astuple(seat.account.in_tenths())) == pytest.approx(round(margin, 1))
        assert seat.account.own_calls == pytest.approx(-seat.margin_given_away)
        assert all(review.summary.story(seat.seat, rules, game.names).say(to) for to in LANGUAGES)
    accounts = (astuple(seat.account) for seat in review.summary.seats)
    cups, own, other, guesses = map(sum, zip(*accounts, strict=True))
    assert own < 0 and [cups, own + other, guesses] == pytest.approx([0] * 3, abs=0.01)
    for reviewed in review.rounds:
        for move, grade in enumerate(reviewed.grades):
            before, after = reviewed.chart[grade.seat][move : move + 2]
            assert before == grade.best_chance >= grade.given_away
            if grade.given_away and grade.seat not in [g.seat for g in reviewed.grades[move + 1 :]]:
                assert before - after == pytest.approx(grade.given_away, abs=1e-4)


@pytest.mark.parametrize(
    ("parts", "story"),
    [
        ((0.1, -2.2, 0, 0.1), "2 rounds behind Bo, because of their own poor calls."),
        (
            (0.8, -0.9, 0, -1.9),
            "2 rounds behind Bo because of sound guesses that went wrong and their own poor calls,"
            " in spite of better dice.",
        ),
        ((0, 0, 1, 0), "1 round ahead of Bo, because of an opponent's poor calls."),
        ((-1, 0, 0, 1), "level with Bo: sound guesses that came off made up for worse dice."),
        ((0, 0, 0, 0), "level with Bo."),
    ],
)
def test_a_result_is_told_by_its_largest_parts(parts, story):
    [ann, bo] = coach.review(played(Rules.preset("raven"), ["odds"] * 2, 1)).summary.seats
    summary = coach.Summary(1, (replace(ann, account=coach.Account(*parts)), bo))
    assert str(summary.story(0, Rules.preset("raven"), ["Ann", "Bo"])) == f"Ann finished {story}"


def test_only_a_persons_own_calls_count_and_hinted_ones_are_marked():
    round_ = Round.start(DAHUA, [[2, 3, 4, 4, 6]] * 2)
    for call, by in zip(
        ("7x5", "8x5", "9x5", "10x5", "liar"),
        ("stand_in", "hint", "clock", "player", "stand_in"),
        strict=True,
    ):
        round_ = round_.play(call, by=by)
    reviewed = coach.review_round(round_)
    assert tuple(grade.by for grade in reviewed.grades) == round_.made_by
    away, present = coach.Summary().add(reviewed).seats
    assert (away.played, away.calls, away.margin_given_away, away.costliest) == (1, 0, 0, ())
    assert (present.calls, present.hinted, present.flagged) == (2, 1, 2)


def test_a_serial_challenge_has_several_losers():
    round_ = Round.start(Rules.preset("dahua", serial=True), [[2, 3, 4, 4, 6]] * 3)
    reviewed = coach.review_round(round_.play("8x5").play("9x5").play("challenge 2 back 2"))
    assert reviewed.penalties == (2, 2, 0)
    assert [chart[-1] for chart in reviewed.chart] == [0, 0, 1]
    assert [seat.lost for seat in coach.Summary().add(reviewed).seats] == [1, 1, 0]


def test_a_round_bid_out_loud_has_nothing_to_grade():
    round_ = Round.start(DAHUA, [[1, 5, 5, 5, 5], [2, 3, 4, 5, 6]]).shout("9x2", 0, "liar", 1)
    reviewed = coach.review_round(round_)
    assert (reviewed.aloud, reviewed.grades, reviewed.loser) == (True, (), 0)
    summary = coach.Summary().add(reviewed)
    assert (summary.seats[0].lost, summary.seats[0].calls, summary.seats[0].skill) == (1, 0, 0)
    assert str(summary.story(0, DAHUA, ["Ann", "Bo"])) == "Ann finished 1 penalty behind Bo."


def test_a_review_is_plain_json():
    game = played(Rules.preset("dudo"), ["rookie"] * 3, 3)
    data = json.loads(json.dumps(coach.to_json(coach.review(game)), allow_nan=False))
    calls = [grade["call"] for grade in data["rounds"][0]["grades"]]
    assert calls == [str(move.call) for move in game.rounds[0].moves]
    assert data["summary"]["rounds"] == 3
