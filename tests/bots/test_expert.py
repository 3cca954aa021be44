from random import Random

import pytest

from dicecup import Bid, Challenge, Double, Round, Rules, Surrender, bots, roll
from dicecup.bots.arena import Contest, run_contest
from dicecup.bots.playing import play_round
from dicecup.odds.chances import chance_true, held

EXPERT = bots.load("expert")


def policy_after(rules, hands, calls, seat=None):
    round_ = Round.start(rules, hands)
    for call in calls:
        round_ = round_.play(call)
    return EXPERT.policy(round_.view(round_.turn if seat is None else seat))


def challenging(policy):
    return sum(chance for call, chance in policy.items() if isinstance(call, Challenge))


def decisions(rules, players, rounds):
    """Each view that `expert` meets against itself, with its policy."""
    rng = Random(2)
    for _ in range(rounds):
        round_ = Round.start(rules, roll(rules, [rules.dice] * players, rng))
        for before, move in play_round(round_, [EXPERT] * players, rng).replay():
            yield before.view(move.seat), EXPERT.policy(before.view(move.seat))


@pytest.mark.parametrize(
    ("preset", "rival", "players", "rounds"),
    [
        ("raven", "odds", 2, 1200),
        ("dahua", "jumper", 2, 200),
        ("dahua", "rookie", 4, 300),
        ("dudo", "odds", 3, 300),
    ],
)
def test_is_clearly_ahead(preset, rival, players, rounds):
    result = run_contest(
        ["expert", *[rival] * (players - 1)], Contest(Rules.preset(preset), rounds)
    )[0]
    assert result.margin_interval[0] > 0


def test_bluffs_mixes_and_bids_ravens():
    seen = list(decisions(Rules.preset("raven"), 2, 40))
    bids = [(view, call) for view, policy in seen for call in policy if isinstance(call, Bid)]
    assert any(not held(view, bid) and chance_true(view, bid) < 0.7 for view, bid in bids)
    assert sum(len(policy) > 1 for _, policy in seen) > len(seen) / 10
    assert any(bid.face == 1 for _, bid in bids)
    assert all(chance_true(view, bid) > 0 for view, bid in bids)


def test_turns_zhai_with_a_long_face_and_no_ones():
    policy = policy_after(Rules.preset("dahua"), [[2, 3, 4, 5, 6], [4, 4, 4, 4, 2]], ["3x6"])
    assert any(call.zhai and call.face == 4 for call in policy if isinstance(call, Bid))


def test_stakes_follow_its_confidence():
    rules, hands = Rules.preset("dahua"), [[2, 3, 4, 4, 6]] * 4
    assert policy_after(rules, hands, ["13x5"]) == {Challenge(3): 1.0}
    seen = {call for _, policy in decisions(rules, 4, 30) for call in policy}
    assert Challenge(1) in seen


def test_doubles_a_bid_that_it_trusts_and_gives_up_one_that_is_lost():
    rules = Rules.preset("dahua", redouble=True, surrender=True)
    hands = [[5, 5, 5, 1, 2], [2, 3, 4, 6, 6]]
    assert policy_after(rules, hands, ["4x5", "challenge 2"])[Double()] > 0.8
    assert policy_after(rules, hands, ["6x3", "challenge 3"])[Surrender()] > 0.8


def test_cuts_in_only_on_a_bid_that_is_nearly_sure_to_fail():
    rules, hands = Rules.preset("dahua", cut_in=True), [[2, 3, 4, 4, 6]] * 4
    assert challenging(policy_after(rules, hands, ["13x5"], seat=2)) > 0.8
    assert policy_after(rules, hands, ["6x4"], seat=2) == {}


@pytest.mark.parametrize("name", ["rookie", "odds"])
def test_a_simple_bot_surrenders_only_what_looks_lost(name):
    round_ = Round.start(Rules.preset("dahua", surrender=True), [[5, 5, 5, 1, 2], [2, 3, 4, 6, 6]])
    for bid, gives_up in (("5x5", False), ("5x3", True)):
        policy = bots.load(name).policy(round_.play(bid).play("challenge 2").view(0))
        assert (Surrender() in policy) == gives_up
