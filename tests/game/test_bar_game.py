"""Serial kills, bounces, direction, doubles, surrender, doubled cut-ins and wide misses."""

from dataclasses import asdict

import pytest

from dicecup import BadRules, Bid, Game, IllegalCall, Round, Rules, UnreadableCall
from dicecup.game.presets import RULE_SETS
from dicecup.game.settings import GROUPS, SETTINGS
from dicecup.text.reveal import penalties_in_words, verdict_in_words
from dicecup.words import LANGUAGES, Message

HANDS = [[1, 2, 4, 4, 5], [2, 3, 3, 4, 6], [1, 3, 5, 6, 6], [2, 2, 4, 5, 6]]
NAMES = ["Ann", "Bo", "Cy", "Di"]
EVERYTHING = RULE_SETS["dahua"]["everything"] | {"all_different": "count"}


def played(calls="", seats=4, **settings):
    round_ = Round.start(Rules.preset("dahua", **settings), HANDS[:seats])
    for call in filter(None, calls.split(", ")):
        name, _, call = call.rpartition(": ")
        round_ = round_.play(call, NAMES.index(name) if name else None)
    return round_


@pytest.mark.parametrize(
    ("settings", "calls", "code"),
    [
        ({}, "6x2, 6x3, 通杀", "serial_off"),
        ({}, "6x2, 8x3r", "bounce_off"),
        ({}, "6x2, liar, 投降", "round_over"),
        ({"bounce": True}, "6x2r", "direction_fixed"),
        ({"bounce": True}, "6x2, 7x3r", "bounce_too_low"),
        ({"bounce": True}, "6x3, 6x2r", "too_low"),
        ({"bounce": True, "seats": 2}, "3x2, 5x3r", "reverse_with_two"),
        ({"direction": "opener", "seats": 2}, "3x2r", "reverse_with_two"),
        ({"serial": True}, "6x2, kill both", "too_far_back"),
        ({"serial": True}, "6x2, 6x3, challenge back 0", "too_far_back"),
        (EVERYTHING, "6x2, 8x3r, kill both", "too_far_back"),
        (EVERYTHING, "6x2, 8x3r, 8x4, Bo: kill both", "too_far_back"),
        (EVERYTHING, "6x2, 6x3, 8x3r, 8x4, challenge back 3", "too_far_back"),
        (EVERYTHING, "6x2, 6x3, kill both, double", "round_over"),
        (EVERYTHING, "6x2, surrender", "nothing_to_answer"),
        (EVERYTHING, "6x2, liar, surrender", "nothing_to_surrender"),
        (EVERYTHING, "6x2, liar, double, 7x2", "answer_double_first"),
        (EVERYTHING, "6x2, liar, double, double, double, double", "doubled_enough"),
        ({"redouble": True}, "6x2, kill 2, surrender", "surrender_off"),
        ({"surrender": True}, "6x2, kill 2, double", "redouble_off"),
    ],
)
def test_a_refusal_names_its_cause(settings, calls, code):
    with pytest.raises(IllegalCall) as caught:
        played(calls, **settings)
    assert caught.value.code == code
    assert all(caught.value.message.say(language) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("calls", "opened", "swept"),
    [
        ("6x2, 通杀", 1, False),
        ("6x2, 6x3, 连开", 2, True),
        ("6x2, 6x3, 6x4, 6x5, kill all", 3, True),
        ("6x2, 6x3, 6x4, kill both", 2, False),
        ("6x2, 6x3, 6x4, Ann: kill all", 2, True),
    ],
)
def test_kill_all_opens_as_many_as_the_challenger_can(calls, opened, swept):
    round_ = played(calls, **EVERYTHING)
    assert (len(round_.bidding.opened()), round_.swept) == (opened, swept)


def test_a_serial_kill_of_unsaid_length_is_not_guessed():
    with pytest.raises(UnreadableCall, match="how many bids"):
        played("6x2, 6x3, 6x4, 连开", serial=True)


def test_a_bid_made_before_ones_were_called_is_judged_with_them_wild():
    outcome = played("2x4, 3x1, 4x4, kill all", serial=True, wilds="until_bid").outcome
    judged = [(str(each.bid), each.wild, each.count) for each in outcome.showdowns]
    assert judged == [("4x4", False, 4), ("3x1", False, 2), ("2x4", True, 6)]


def test_the_stake_is_known_before_a_call_is_made():
    bidding = played("6x2, 8x3r", **EVERYTHING).bidding
    assert (bidding.stake, bidding.direction, bidding.turn) == (2, -1, 0)
    assert bidding.stake_if("10x3r") == 3
    assert bidding.stake_if("challenge 3") == 4
    assert bidding.stake_if("challenge 3", seat=2) == 8
    challenged = bidding.play("challenge 2")
    assert [challenged.stake_if(call) for call in challenged.legal_calls()] == [3, 6, 2]


@pytest.mark.parametrize(
    ("settings", "out", "opener"),
    [
        ({"next_opener": "winner"}, (), 1),
        ({"next_opener": "rotate"}, (), 1),
        ({"next_opener": "rotate", "direction": "opener"}, (), 1),
        ({"next_opener": "rotate", "direction": "anticlockwise"}, (), 3),
        ({"direction": "anticlockwise"}, (0,), 3),
        ({"direction": "opener"}, (0,), 1),
    ],
)
def test_who_opens_after_the_opener_is_caught(settings, out, opener):
    score = Game.start(Rules.preset("dahua", **settings), NAMES).score
    score = score.after(score.deal(HANDS).play("12x2").play("liar"))
    assert score.deal([() if seat in out else cup for seat, cup in enumerate(HANDS)]).turn == opener


@pytest.mark.parametrize(
    ("calls", "lines"),
    [
        ("7x4, kill 2, accept", ["Ann takes 2 penalties."]),
        (
            "6x4, 6x5, 7x3, kill all",
            [
                "Cy takes 1 penalty. Bid 7 threes, and the cups held 5.",
                "Bo takes 1 penalty. Bid 6 fives, and the cups held 5.",
                "Di takes 1 penalty. Opened Ann's 6 fours, and the cups held 6.",
            ],
        ),
        ("4x2z, 4x4z, 4x6z, kill all", ["Di takes 3 penalties. Opened 3 bids that were true."]),
        (
            "6x2, 11x5r, Cy: kill 2, double, double, accept",
            [
                "Bo takes 48 penalties. Bid 11 fives, and the cups held 5. So wide a miss costs "
                "double. Stake: 2, +1 for a bounce, ×2 for cutting in, ×4 for 2 doubles."
            ],
        ),
        ("6x4, kill 3, give up", ["Ann takes 2 penalties. Gave up with 3 at stake, for half."]),
    ],
)
def test_each_penalty_is_explained_in_a_line(calls, lines):
    said = penalties_in_words(played(calls, **EVERYTHING), NAMES)
    assert list(map(str, said)) == lines
    assert all(line.say(language) for line in said for language in LANGUAGES)


def test_a_surrender_still_shows_who_was_right():
    round_ = played("6x4, kill 3, give up", surrender=True)
    assert str(verdict_in_words(round_)) == "The bid would have stood."


def test_out_loud_a_round_costs_what_it_would_have_cost_tapped():
    dealt = played(**EVERYTHING)
    serial = dealt.shout("9x3", 2, "kill 2", 3, earlier=[(0, "6x4"), (1, "6x5z")], bounces=1)
    doubled = dealt.shout("7x4", 0, "kill", 2, cut_in=True, answers=["double", "surrender"])
    assert serial.outcome.penalties == (0, 3, 3, 3)
    assert serial.swept
    assert doubled.outcome.penalties == (0, 0, 2, 0)
    for round_ in (serial, doubled):
        assert dealt.shout(**asdict(round_.shouted)) == dealt.end_aloud(round_.shouted) == round_
        assert round_.shouted.moves == tuple((seat, str(call)) for seat, call in round_.moves)
    assert played("7x4, liar").shouted is None


def test_out_loud_zhai_holds_for_the_later_bids_where_nobody_can_fly():
    round_ = played(serial=True).shout("7x4", 1, "kill", 2, earlier=[(0, "6x4z")])
    assert round_.outcome.bid == Bid(7, 4, zhai=True)


@pytest.mark.parametrize(
    ("settings", "entry", "code"),
    [
        ({}, {"earlier": [(3, "6x2")]}, "serial_off"),
        ({}, {"call": "kill both"}, "serial_off"),
        ({}, {"bounces": 1}, "bounce_off"),
        ({}, {"cut_in": True}, "cut_in_off"),
        ({}, {"answers": ["surrender"]}, "surrender_off"),
        (EVERYTHING, {"earlier": [(1, "6x2")]}, "own_bid"),
        (EVERYTHING, {"earlier": [(0, "6x2")]}, "aloud_bidder_twice"),
        (EVERYTHING, {"earlier": [(9, "6x2")]}, "not_in_round"),
        (EVERYTHING, {"earlier": [(3, "60x2")]}, "bad_count"),
        (EVERYTHING, {"earlier": [(3, "6x2")], "answers": ["double"]}, "no_answer_due"),
        (EVERYTHING, {"call": "kill both"}, "aloud_bids_missing"),
        (EVERYTHING, {"bid": "8x4r"}, "aloud_reverse"),
        (EVERYTHING, {"bounces": -1}, "bad_bounces"),
    ],
)
def test_an_impossible_entry_is_refused(settings, entry, code):
    with pytest.raises(IllegalCall) as caught:
        played(**settings).shout(**{"bid": "7x4", "bidder": 0, "call": "kill", "caller": 1} | entry)
    assert caught.value.code == code


@pytest.mark.parametrize("settings", [{"redoubles": 2}, {"cut_in_double": True}])
def test_a_rule_that_builds_on_another_needs_it(settings):
    with pytest.raises(BadRules, match=r"(redouble|cut_in)=true"):
        Rules.preset("dahua", **settings)


@pytest.mark.parametrize("language", LANGUAGES)
def test_sets_groups_and_examples_can_be_said(language):
    for name, settings in RULE_SETS["dahua"].items():
        assert Rules.preset("dahua", **settings).house_rules == settings
        assert Message(f"rule_set.{name}").say(language)
        assert Message(f"rule_set.{name}.about").say(language)
    assert {setting.group for setting in SETTINGS.values()} == set(GROUPS)
    for setting in SETTINGS.values():
        assert Message(f"group.{setting.group}").say(language)
        assert len(setting.example.say(language)) <= 80
