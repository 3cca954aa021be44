import json

import pytest
from hypothesis import given, settings

from dicecup import Bid, Challenge, Double, IllegalCall, Round, Rules, coach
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
        penalties = [entry.expected_penalty for entry in advice]
        assert penalties == sorted(penalties)
        assert hint.calls[:1] == advice[:1]
        for cup in hint.cups:
            assert sum(cup.faces) == pytest.approx(view.bidding.dice[cup.seat], abs=0.01)
        sentences = [hint.reason]
        if advice:
            sentences.append(coach.grade(view, advice[len(advice) // 2].call).comment)
        assert all(sentence.say(language) for sentence in sentences for language in LANGUAGES)
        data = json.loads(json.dumps(coach.to_json(hint), allow_nan=False))
        assert Message.from_json(data["reason"]) == hint.reason


def test_says_where_its_figures_come_from():
    raven = Rules.preset("raven")
    assert coach.hint(view_after(raven, [[1, 2, 3, 3, 5, 6]] * 2, "4x3")).source == "book"
    assert coach.hint(view_after(raven, [[1, 2, 3]] * 2, "2x3")).source == "expert"
    assert coach.hint(view_after(DAHUA, CUPS)).source == "expert"


@pytest.mark.parametrize("preset", ["raven", "dahua"])
def test_certainties_are_exact_even_after_a_bid_that_no_bot_makes(preset):
    rules = Rules.preset(preset)
    hands = [[2] * rules.dice, [3] * rules.dice]
    best = coach.advise(view_after(rules, hands, "9x6"))[0]
    assert (best.call, best.win_chance) == (Challenge(rules.max_stake), 1)
    worst = coach.advise(view_after(rules, hands, "3x3"))[-1]
    assert worst.win_chance == 0


def test_a_stake_scales_the_penalty_and_not_the_chance():
    advice = coach.advise(view_after(DAHUA, CUPS, "8x5"))
    low, middle, high = (entry for entry in advice if isinstance(entry.call, Challenge))
    assert [entry.call.stake for entry in (low, middle, high)] == [1, 2, 3]
    assert low.win_chance == high.win_chance
    assert high.expected_penalty == pytest.approx(3 * (1 - high.win_chance), abs=1e-3)


def test_bids_are_evidence():
    hint = coach.hint(view_after(DAHUA, CUPS, "6x5", "7x5"))
    assert hint.true_after > hint.true_before + 0.1
    opener, _, silent = hint.cups
    assert max(opener.faces[1:]) == opener.faces[4] > 1
    assert silent.faces == pytest.approx([5 / 6] * 6, abs=1e-3)


def test_the_other_cups_make_no_difference():
    mine = [2, 3, 4, 4, 6]
    first, second = (view_after(DAHUA, [[face] * 5, mine], "4x5") for face in (2, 5))
    assert coach.hint(first) == coach.hint(second)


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
    assert {coach.grade(view, Bid(6, face)).verdict for face in (5, 6)} == {"best", "good"}


def test_a_rash_stake_earns_a_remark():
    view = view_after(Rules.preset("dahua", redouble=True), CUPS, "9x5", "challenge")
    graded = coach.grade(view, Double())
    assert (graded.verdict, graded.comment.code) == ("good", "coach.comment.rash")


def test_an_illegal_try_is_refused():
    with pytest.raises(IllegalCall):
        coach.grade(view_after(DAHUA, CUPS, "7x5"), "6x5")
