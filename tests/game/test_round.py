import pickle

import numpy as np
import pytest

from dicecup import (
    BadDeal,
    Bid,
    Bidding,
    Challenge,
    IllegalCall,
    Outcome,
    Round,
    Rules,
    UnreadableCall,
)

SHEET = [[1, 2, 3, 3, 5, 6], [1, 4, 4, 5, 5, 5]]


def played(preset, *calls, players=4, hands=None, palifico=False, **settings):
    rules = Rules.preset(preset, **settings)
    hands = hands or [[2] * rules.dice] * min(players, rules.max_players)
    round_ = Round.start(rules, hands, palifico=palifico)
    for call in calls:
        round_ = round_.play(call)
    return round_


def lowest(round_, face, zhai=False, fei=False):
    bids = [call for call in round_.legal_calls() if isinstance(call, Bid)]
    return min(
        (b.count for b in bids if (b.face, b.zhai, b.fei) == (face, zhai, fei)), default=None
    )


def refusal(round_, call, seat=None):
    with pytest.raises(IllegalCall) as caught:
        round_.play(call, seat)
    return caught.value.code


@pytest.mark.parametrize(
    ("before", "highest"),
    [([], {1: 2, 2: 3, 3: 4, 4: 4, 5: 6, 6: 3}), (["1x1"], {1: 2, 2: 1, 3: 2, 4: 2, 5: 4, 6: 1})],
)
def test_the_raven_sheets_example(before, highest):
    for face, count in highest.items():
        true = played("raven", *before, f"{count}x{face}", "challenge", hands=SHEET).outcome
        false = played("raven", *before, f"{count + 1}x{face}", "challenge", hands=SHEET).outcome
        assert (true.count, true.loser, false.loser) == (count, true.caller, false.bidder)


def test_one_die_each_makes_4095_complete_rounds():
    def endings(round_):
        if round_.turn is None:
            return 1
        return sum(endings(round_.play(call)) for call in round_.legal_calls())

    assert endings(played("raven", hands=[[3], [5]])) == 4095


def test_rounds_are_values():
    typed = played("raven", "three 5s", "liar!", hands=[hand[::-1] for hand in SHEET])
    given = played("raven", Bid(3, 5), Challenge(), hands=SHEET)
    assert typed == given == pickle.loads(pickle.dumps(given))
    assert hash(typed) == hash(given)
    assert typed != played("raven", "3x6", "liar", hands=SHEET)
    assert [type(typed), type(typed.bidding), type(typed.outcome)] == [Round, Bidding, Outcome]
    for value, field in [(typed, "hands"), (typed.bidding, "turn"), (typed.outcome, "loser")]:
        with pytest.raises(AttributeError):
            setattr(value, field, None)


@pytest.mark.parametrize(
    ("opening", "players", "wild", "zhai", "ones"),
    [
        ("one_and_half", 4, 6, 4, 4),
        ("one_and_half", 5, 7, 5, 5),
        ("one_and_half_up", 5, 8, 5, 5),
        ("n_plus", 5, 7, 6, 5),
        ("any", 5, 1, 1, 1),
    ],
)
def test_opening_minimums(opening, players, wild, zhai, ones):
    round_ = played("dahua", players=players, opening=opening)
    assert [lowest(round_, 2), lowest(round_, 2, True), lowest(round_, 1, True)] == [
        wild,
        zhai,
        ones,
    ]
    assert lowest(round_, 1) is None


def test_an_opening_minimum_drops_to_the_dice_in_play():
    assert lowest(played("dahua", players=2, dice=1), 2) == 2


def test_zhai_climbs_by_the_ladder_alone_whatever_the_opening_minimum():
    assert lowest(played("dahua", "4x1", opening="n_plus", ones_rank="low"), 2, True) == 4


@pytest.mark.parametrize(
    ("entry", "over", "least"),
    [("same", 9, 9), ("minus_one", 9, 8), ("half", 9, 6), ("half", 12, 7), ("half", 6, 4)],
)
def test_turning_zhai(entry, over, least):
    assert lowest(played("dahua", f"{over}x6", zhai_entry=entry), 2, True) == least


def test_turning_zhai_keeps_the_opening_minimum_of_its_face():
    round_ = played("dahua", "6x6", zhai_entry="half", opening="n_plus")
    assert (lowest(round_, 1, True), lowest(round_, 2, True)) == (4, 5)


@pytest.mark.parametrize(
    ("fei", "players", "over", "least"),
    [("double", 4, 5, 10), ("plus_two", 4, 5, 7), ("plus_two", 6, 6, 9), ("off", 4, 5, None)],
)
def test_leaving_zhai(fei, players, over, least):
    round_ = played("dahua", f"{over}x6z", fei=fei, players=players)
    assert lowest(round_, 2, fei=True) == least
    assert lowest(round_, 1, fei=True) is None


def test_zhai_holds_unspoken_until_fei():
    round_ = played("dahua", "4x2z", "5x2", "10x2f", "11x2", fei="double")
    assert [str(move.call) for move in round_.moves] == ["4x2z", "5x2z", "10x2f", "11x2"]
    assert round_.bidding.wild


def test_dudos_ladder():
    assert refusal(played("dudo"), "2x1") == "opening_on_ones"
    assert lowest(played("dudo", "7x3"), 1) == 4
    over_ones = played("dudo", "7x3", "4x1")
    assert (lowest(over_ones, 1), lowest(over_ones, 2)) == (5, 9)


def test_palifico_has_no_wilds_and_keeps_the_face():
    hands = [[1], [1, 3], [3, 4]]
    assert lowest(played("dudo", hands=hands, palifico=True), 1) == 1
    round_ = played("dudo", "1x3", hands=hands, palifico=True, exact=True)
    assert [str(call) for call in round_.legal_calls()] == ["2x3", "3x3", "4x3", "5x3", "challenge"]
    assert (refusal(round_, "2x4"), refusal(round_, "calza")) == (
        "palifico_face",
        "exact_in_palifico",
    )
    assert round_.play("dudo").outcome.count == 2


def test_exact_calls():
    hands = [[1, 3], [3, 4], [5]]
    assert played("dudo", "3x3", "exact", hands=hands, exact=True).outcome.loser is None
    assert played("dudo", "2x3", "exact", hands=hands, exact=True).outcome.loser == 1
    assert refusal(played("dudo", "2x3", players=2, exact=True), "exact") == "exact_with_two"
    assert played("classic", "10x2", "exact", players=2, exact=True).outcome.loser is None


def test_cutting_in():
    round_ = played("dahua", "6x4", cut_in=True)
    assert [str(call) for call in round_.legal_calls(3)] == [
        "challenge",
        "challenge 2",
        "challenge 3",
    ]
    assert (refusal(round_, "7x4", 3), refusal(round_, "liar", 0)) == ("not_your_turn", "own_bid")
    assert round_.play("kill 2", seat=3).outcome.caller == 3
    assert refusal(played("dahua", "6x4"), "liar", 3) == "not_your_turn"


def test_the_cups_stay_shut_until_a_redouble_is_answered():
    round_ = played("dahua", "6x2", "kill 3", redouble=True)
    assert (round_.outcome, round_.turn, refusal(round_, "7x2")) == (None, 0, "answer_first")
    assert (round_.play("accept").outcome.stake, round_.play("反劈").outcome.stake) == (3, 6)


@pytest.mark.parametrize(
    ("cup", "bid", "settings", "count"),
    [
        ([4, 4, 4, 1, 1], "3x4", {"five_alike": True}, 6),
        ([4, 4, 4, 1, 1], "3x4z", {"five_alike": True}, 3),
        ([4] * 5, "3x4", {"five_alike": True}, 7),
        ([1] * 5, "3x4", {"five_alike": True}, 7),
        ([4] * 5, "3x4", {}, 5),
        ([1, 2, 3, 4, 6], "3x4", {"all_different": "zero"}, 0),
        ([1, 2, 3, 4, 6], "3x4", {}, 2),
    ],
)
def test_house_counting(cup, bid, settings, count):
    assert played("dahua", bid, "open", hands=[cup, [2] * 5], **settings).outcome.count == count


@pytest.mark.parametrize("call", ["3x3", "13x2", "gibberish", "kill 2", "exact", "3x5z"])
def test_every_refusal_gives_the_lowest_raise(call):
    with pytest.raises((IllegalCall, UnreadableCall), match=r"The lowest raise is 3 fives\.$"):
        played("raven", "3x4").play(call)


def test_dudo_has_a_lowest_raise_on_ones_too():
    with pytest.raises(IllegalCall, match=r"The lowest raise is 4 twos, or 2 ones\.$"):
        played("dudo", "3x6").play("3x2")


@pytest.mark.parametrize("call", [Bid(3.0, 4), Bid(True, 4), Bid(3, 7), Bid(0, 4), None, 34])
def test_only_real_calls_are_played(call):
    with pytest.raises((IllegalCall, UnreadableCall)):
        played("raven").play(call)


@pytest.mark.parametrize(
    ("hands", "opener", "code"),
    [
        ([[1, 7], [2]], 0, "bad_face"),
        ([["1"], [2]], 0, "bad_face"),
        ([[[1]], [2]], 0, "bad_face"),
        ([[1] * 7, [2]], 0, "cup_too_full"),
        ([[1]], 0, "players_exactly"),
        ([[1], [2], [3]], 0, "players_exactly"),
        ([[1], [2]], 2, "bad_opener"),
        ([[1], [2]], -1, "bad_opener"),
    ],
)
def test_bad_deals(hands, opener, code):
    with pytest.raises(BadDeal) as caught:
        Round.start(Rules.preset("raven"), hands, opener)
    assert caught.value.code == code


def test_a_round_bid_out_loud():
    dealt = played("raven", hands=SHEET)
    assert dealt.shout("5x5", 1, "liar", 0).outcome.loser == 0
    assert dealt.shout("5x5", 1, "liar", 0, wild=False).outcome.loser == 1
    for ending in [("5x5", 1, "liar", 1), ("5x5", 1, "6x5", 0), ("13x5", 1, "liar", 0)]:
        with pytest.raises(IllegalCall):
            dealt.shout(*ending)


def test_numpy_integers_are_taken_as_plain_ones():
    rules, n = Rules.preset("dahua", cut_in=True), np.int64
    round_ = Round.start(rules, np.full((3, 5), 2), opener=n(1)).play(Bid(n(5), n(4)), n(1))
    assert round_.legal_calls(n(0)) == round_.legal_calls(0) != ()
    plain = Round.start(rules, [[2] * 5] * 3, opener=1).play("5x4").play("kill 2", 0)
    assert repr(round_.play(Challenge(n(2)), n(0)).view(n(2))) == repr(plain.view(2))


def test_one_rounds_odd_arguments_do_not_reach_another_round():
    start = Round.start(Rules.preset("classic", dice=7), [[2], [3]], opener=1)
    assert repr(start.play(Bid(1, 4), seat=True).moves) == repr(start.play(Bid(1, 4)).moves)
    assert type(start.play(Bid(1, 4)).moves[0].seat) is int


def test_there_is_no_view_for_the_turn_after_the_reveal():
    round_ = Round.start(Rules.preset("raven"), SHEET).play("3x4").play("liar")
    with pytest.raises(BadDeal, match="Seat None"):
        round_.view(round_.turn)


def test_a_replay_gives_each_move_with_the_round_before_it_and_who_made_it():
    start = Round.start(Rules.preset("dahua", cut_in=True), [[2] * 5] * 4)
    bid = start.play("6x2", by="hint")
    end = bid.play("liar", seat=3)
    assert list(end.replay()) == [(start, end.moves[0]), (bid, end.moves[1])]
    assert end.made_by == ("hint", "player")
    assert bid == start.play("6x2")
    assert list(start.shout("6x2", 2, "liar", 0).replay()) == []


def test_those_who_may_cut_in_are_asked_clockwise_before_the_turn():
    start = Round.start(Rules.preset("dudo", cut_in=True), [[2], [2], [], [2], [2]], opener=1)
    assert start.bidding.callers() == (1,)
    assert start.play("1x2").bidding.callers() == (4, 0, 3)
    assert start.play("1x2").play("liar").bidding.callers() == ()


def test_a_views_past_holds_only_rounds_whose_cups_were_opened():
    start = Round.start(Rules.preset("raven"), [[2], [3]])
    finished = start.play("1x2").play("liar")
    assert start.view(0, past=[finished]).past == (finished,)
    assert start.view(0, past=[finished]) != start.view(0)
    with pytest.raises(BadDeal, match="not finished"):
        start.view(0, past=[start])


def test_margins_leave_out_whoever_sits_out():
    round_ = Round.start(Rules.preset("dahua"), [[2] * 5, [], [2] * 5, [2] * 5])
    assert round_.play("9x3").play("kill 3").outcome.margins == (-3, 0, 1.5, 1.5)
