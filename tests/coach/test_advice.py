import json
import re

import pytest
from hypothesis import given, settings

from dicecup import Challenge, Double, IllegalCall, Round, Rules, coach
from dicecup.serialization import dumps
from dicecup.words import LANGUAGES, Message
from tests.bots.test_every_bot import any_views

DAHUA = Rules.preset("dahua")
CUPS = [[2, 3, 4, 4, 6]] * 4


def view_after(rules, hands, *calls, seat=None):
    round_ = Round.start(rules, hands)
    for call in calls:
        round_ = round_.play(call)
    return round_.view(round_.turn if seat is None else seat)


@pytest.mark.filterwarnings("error")
@settings(max_examples=35)
@given(any_views())
def test_any_view_gets_whole_advice_and_a_hint_in_every_language(views):
    for view in views:
        advice, hint = coach.advise(view), coach.hint(view)
        assert sorted(str(entry.call) for entry in advice) == sorted(map(str, view.legal_calls()))
        assert all(0 <= entry.win_chance <= 1 for entry in advice)
        margins = [entry.margin for entry in advice[1:]]
        assert margins == sorted(margins, reverse=True)
        assert hint.calls[:1] == advice[:1]
        shares = [share for _, share in hint.mix]
        assert shares == sorted(shares, reverse=True)
        assert view.turn != view.seat or sum(shares) == pytest.approx(1, abs=0.002)
        assert hint.best is None or hint.best == hint.mix[0][0]
        for cup in hint.cups:
            assert sum(cup.faces) == pytest.approx(view.bidding.dice[cup.seat], abs=0.01)
        sentences = [hint.reason, hint.why, hint.assumes]
        if advice:
            sentences.append(coach.grade(view, advice[len(advice) // 2].call).comment)
        assert all(sentence.say(language) for sentence in sentences for language in LANGUAGES)
        data = json.loads(json.dumps(coach.to_json(hint), allow_nan=False))
        assert Message.from_json(data["reason"]) == hint.reason
        assert len(dumps(data)) < 3300  # the relay pads a hint, with any tip, to 4096 bytes


def test_says_where_its_figures_come_from():
    raven = Rules.preset("raven")
    assert coach.hint(view_after(raven, [[1, 2, 3, 3, 5, 6]] * 2, "4x3")).source == "book"
    assert coach.hint(view_after(raven, [[1, 2, 3]] * 2, "2x3")).source == "expert"
    assert coach.hint(view_after(DAHUA, CUPS)).source == "expert"
    assert coach.hint(view_after(Rules.preset("dahua", cut_in=True), CUPS[:2])).source == "book"


@pytest.mark.parametrize("preset", ["raven", "dahua"])
def test_certainties_are_exact_even_after_a_bid_that_no_bot_makes(preset):
    rules = Rules.preset(preset)
    hands = [[2] * rules.dice, [3] * rules.dice]
    best = coach.advise(view_after(rules, hands, "9x6"))[0]
    assert (best.call, best.win_chance) == (Challenge(rules.max_stake), 1)
    worst = coach.advise(view_after(rules, hands, "3x3"))[-1]
    assert (worst.call, worst.win_chance) == (Challenge(rules.max_stake), 0)


@pytest.mark.parametrize("players", [2, 4, 12])
def test_what_is_not_certain_is_never_0_or_100(players):
    for count in players * 3 // 2, 5 * players - 5:  # the least, and the most that can be true
        view = view_after(DAHUA, [CUPS[0]] * players, f"{count}x5")
        hint = coach.hint(view)
        figures = [hint.true_before, hint.true_after, *(a.win_chance for a in coach.advise(view))]
        assert all(0 < figure < 1 for figure in figures)
        assert not re.search(r"\b(0|100)%", str(hint.reason))


def test_a_stake_scales_the_penalty_and_the_margin_and_not_the_chance():
    advice = {entry.call: entry for entry in coach.advise(view_after(DAHUA, CUPS, "8x5"))}
    low, high = advice[Challenge(1)], advice[Challenge(3)]
    assert low.win_chance == high.win_chance
    assert high.expected_penalty == pytest.approx(3 * (1 - high.win_chance), abs=1e-3)
    assert low.margin == pytest.approx(low.win_chance / 3 - (1 - low.win_chance), abs=1e-3)
    assert high.margin == pytest.approx(3 * low.margin, abs=1e-3)


@pytest.mark.parametrize(("players", "bid"), [(2, "5x5"), (4, "11x5")])
def test_the_first_call_carries_the_right_stake(players, bid):
    view = view_after(DAHUA, CUPS[:players], bid)
    hint = coach.hint(view)
    assert hint.best == hint.calls[0].call == Challenge(3)
    assert hint.calls[0].win_chance < 1
    assert hint.reason.params["stake"] == 3
    timid = coach.grade(view, "challenge")
    assert (timid.comment.code, timid.given_away) == ("coach.comment.timid", 0)
    assert timid.flagged and timid.verdict != "blunder"
    assert timid.margin_given_away == pytest.approx(2 * timid.margin, abs=1e-3)


def test_the_whole_bar_game_is_advised():
    rules = Rules.preset("dahua", serial=True, redouble=True, surrender=True, bounce=True)
    far_too_high = view_after(rules, CUPS, "14x5", "15x5", "16x5")
    assert max(coach.advise(far_too_high), key=lambda each: each.margin).call == Challenge(3, 3)
    assert coach.grade(far_too_high, "challenge").flagged
    assert str(coach.hint(view_after(rules, CUPS, "16x5", "challenge 3")).best) == "surrender"
    proved = view_after(rules, [[5] * 5] * 4, "4x5z", "challenge 3")
    assert str(coach.hint(proved).best) == "double"
    assert coach.grade(proved, "surrender").verdict == "blunder"


def test_bids_are_evidence():
    hint = coach.hint(view_after(DAHUA, CUPS, "6x5", "7x5"))
    assert hint.true_after > hint.true_before + 0.02
    opener, _, silent = hint.cups
    assert max(opener.faces[1:]) == opener.faces[4] > 5 / 6
    assert silent.faces == pytest.approx([5 / 6] * 6, abs=0.15)


@pytest.mark.parametrize("players", [2, 3])
def test_in_a_review_the_open_cups_make_no_difference_to_a_grade(players):
    mine, grades, losers = [2, 3, 4, 4, 6], [], set()
    for face in 2, 5:
        round_ = Round.start(DAHUA, [[face] * 5, mine, mine][:players]).play("4x5").play("liar")
        reviewed = coach.review_round(round_)
        grades.append(reviewed.grades)
        losers.add(reviewed.loser)
    assert losers == {0, 1}
    assert grades[0][1] == grades[1][1]
    assert grades[0][0].win_chance < grades[1][0].win_chance  # whose own cup it was


def test_off_turn_silence_is_an_option():
    rules = Rules.preset("dahua", cut_in=True)
    view = view_after(rules, CUPS, "6x4", seat=2)
    assert coach.hint(view).reason.code == "coach.reason.wait"
    graded = coach.grade(view, "challenge")
    assert graded.best is None and graded.flagged
    assert not coach.grade(view_after(rules, CUPS, "14x5", seat=2), "challenge 3").flagged
    assert coach.advise(view_after(DAHUA, CUPS, "6x4", seat=2)) == ()


def test_a_forced_call_is_no_mistake_even_when_it_must_lose():
    rules = Rules.preset("dahua", five_alike=True)
    graded = coach.grade(view_after(rules, [[2], [1] * 5], "6x1"), "challenge")
    assert (graded.verdict, graded.win_chance, graded.flagged) == ("forced", 0, False)


def test_a_close_alternative_is_no_mistake():
    view = view_after(DAHUA, [[2, 3, 4, 5, 6]] * 4)
    best, second, *_ = coach.advise(view)
    assert coach.grade(view, best.call).verdict == "best"
    assert coach.grade(view, second.call).verdict in ("best", "good")


def test_a_rash_stake_is_a_fault():
    view = view_after(Rules.preset("dahua", redouble=True), CUPS, "11x5", "challenge")
    graded = coach.grade(view, Double())
    assert graded.flagged and graded.comment.code == "coach.comment.rash"


def test_an_illegal_try_is_refused():
    with pytest.raises(IllegalCall):
        coach.grade(view_after(DAHUA, CUPS, "7x5"), "6x5")
