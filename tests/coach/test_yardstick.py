"""What is a fault, what is only a tip, and what strong play does."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from dicecup import Challenge, Round, Rules, bots, coach, roll
from dicecup.bots.playing import play_round
from dicecup.bots.registry import load_any
from dicecup.coach.yardstick import Yardstick
from dicecup.words import LANGUAGES

RAVEN, DAHUA = Rules.preset("raven"), Rules.preset("dahua")
tables = pytest.mark.parametrize(
    ("rules", "seats"), [(RAVEN, 2), (DAHUA, 2), (DAHUA, 4)], ids=["raven", "heads-up", "four"]
)


class Forgetful:
    def policy(self, view):
        return bots.load("master").policy(replace(view, past=()))


@cache
def turns(rules, seats, player, rival, rounds):
    """Return the first seat's views, each with its past and the call that was made."""
    rng, past, found = Random(0), [], []
    table = [Forgetful() if n == "book" else load_any(n) for n in (player, *[rival] * (seats - 1))]
    for number in range(rounds):
        dealt = Round.start(rules, roll(rules, [rules.dice] * seats, rng), number % seats)
        round_ = play_round(dealt, table, rng, past=past)
        found += [(before.view(0, past), m.call) for before, m in round_.replay() if not m.seat]
        past.append(round_)
    return found


@tables
@pytest.mark.parametrize("rival", ["easy", "timid"])
def test_the_books_calls_cost_nothing_and_masters_are_seldom_flagged(rules, seats, rival):
    assert not any(
        Yardstick(view).cost(call) for view, call in turns(rules, seats, "book", rival, 30)
    )
    made = turns(rules, seats, "master", rival, 30)
    assert sum(Yardstick(view).is_fault(call) for view, call in made) <= 0.03 * len(made)


@tables
def test_the_mix_is_the_books_or_else_hards_and_the_hint_is_its_commonest_call(rules, seats):
    for view, _ in turns(rules, seats, "book", "medium", 10):
        hint, policy = coach.hint(view), Forgetful().policy(view)
        assert dict(hint.mix) == pytest.approx(policy, abs=1e-4)
        assert policy[hint.best] == max(policy.values())


def test_where_the_book_has_run_out_hard_advises_and_masters_call_is_still_no_fault():
    view = Round.start(DAHUA, [[2] * 5, [3] * 5]).play("10x6").view(1)
    assert Forgetful().policy(view) == {Challenge(1): 1}
    assert coach.hint(view).best == Challenge(3)
    assert coach.grade(view, "challenge").comment.code == "coach.comment.master"


def test_what_master_would_do_after_a_bid_that_it_never_makes_is_no_excuse():
    cups = [[1, 3, 3, 5, 6, 6], [1, 2, 3, 4, 4, 6]]
    view = Round.start(RAVEN, cups).play("1x3").play("4x6").play("5x6").play("6x6").view(0)
    assert Forgetful().policy(view) == {Challenge(): 1}
    assert coach.grade(view, "challenge").flagged


def test_where_the_book_is_rough_the_hint_says_so_and_a_hopeless_bid_is_still_a_fault():
    round_ = Round.start(RAVEN, [[1, 2, 2, 6, 6, 6]] * 2, opener=1)
    for call in ("4x6", "5x6", "6x6", "7x6", "8x6"):
        round_ = round_.play(call)
    hint, hopeless = coach.hint(view := round_.view(0)), coach.grade(view, "12x2")
    assert hint.best == Challenge() and "by the coach's figures 9 sixes is" in str(hint.why)
    assert (hopeless.flagged, str(hopeless.best)) == (True, "9x6")
    assert not coach.grade(view, "challenge").flagged


def test_a_call_that_hard_makes_anyway_is_no_read():
    for view, call in turns(RAVEN, 2, "hard", "easy", 25):
        yardstick = Yardstick(view)
        if yardstick.with_past and yardstick.analysis.network.policy[call] > 0.5:
            [read], [blind] = (
                yardstick.gains(each, [call])
                for each in (yardstick.with_past, yardstick.analysis.network)
            )
            assert yardstick.excuse(call) != "read" or read > blind


@pytest.mark.parametrize(("rules", "seats"), [(RAVEN, 2), (DAHUA, 4)], ids=["raven", "four"])
def test_weaker_levels_are_flagged_more(rules, seats):
    """At heads-up bar dice Medium and Hard are too close for so few rounds."""
    shares = []
    for level in ("easy", "medium", "hard"):
        made = turns(rules, seats, level, "book", 60)
        shares.append(sum(Yardstick(view).is_fault(call) for view, call in made) / len(made))
    assert shares[0] > shares[1] > shares[2]


@tables
def test_the_past_moves_no_chance_and_can_only_excuse_a_call(rules, seats):
    excused = 0
    for view, call in turns(rules, seats, "easy", "decoy", 30):
        read, blind = coach.grade(view, call), coach.grade(replace(view, past=()), call)
        assert (read.win_chance, read.best, read.mix) == (blind.win_chance, blind.best, blind.mix)
        assert read.margin_given_away in (0, blind.margin_given_away)
        excused += read.comment.code == "coach.comment.read"
    assert excused


@tables
def test_a_tip_names_the_habit_and_neither_taking_nor_missing_it_is_a_fault(rules, seats):
    habits = set()
    for view, _ in turns(rules, seats, "book", "timid", 30):
        if tip := (hint := coach.hint(view)).tip:
            habits.add(tip.habit)
            taken, missed = coach.grade(view, tip.call), coach.grade(view, hint.best)
            assert tip.call != hint.best and tip.seat != view.seat
            assert (taken.margin_given_away, missed.margin_given_away) == (0, 0)
            assert (taken.tip, missed.tip) == (None, tip)
            assert all(tip.text.say(language) for language in LANGUAGES)
    # It bids what it holds, and hates to challenge.
    assert habits and habits <= {"longest.more", "bluff.less", "soon.less", "late.more"}


@pytest.mark.parametrize("rules", [RAVEN, DAHUA], ids=repr)
def test_nothing_is_read_into_the_book_or_into_a_stand_in(rules):
    for view, call in turns(rules, 2, "easy", "book", 20):
        assert coach.grade(view, call) == coach.grade(replace(view, past=()), call)
    for view, call in turns(rules, 2, "easy", "timid", 20):
        helped = [replace(r, helped=tuple((n, "stand_in") for n in range(99))) for r in view.past]
        covered = coach.grade(replace(view, past=tuple(helped)), call)
        assert covered == coach.grade(replace(view, past=()), call)


def test_a_habit_still_excuses_a_call_in_an_ending_that_has_its_own_book():
    dudo, excuses = Rules.preset("dudo"), set()
    past = turns(dudo, 2, "book", "timid", 12)[-1][0].past
    rng, table = Random(0), [bots.load("master"), load_any("timid")]
    for _ in range(20):
        played = play_round(Round.start(dudo, roll(dudo, [4, 3], rng), 1), table, rng)
        for before, move in played.replay():
            if not move.seat:
                yardstick = Yardstick(before.view(0, past))
                excuses |= set(map(yardstick.excuse, before.legal_calls()))
    assert "read" in excuses
