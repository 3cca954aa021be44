from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicecup import Bid, Challenge, Round, Rules, bots, roll
from dicecup.bots.registry import load_any
from dicecup.game.counting import count_cup
from tests.game.random_play import any_rules, positions, seeds

EVERY_BOT = (*bots.NAMES, "credulous", "bluffer", "doubter")


@st.composite
def any_views(draw):
    """A few views of a randomly played round: any settings, uneven cups, on and off turn."""
    rules, rng = draw(any_rules()), Random(draw(seeds))
    players = rng.choice([2, rng.randint(2, rules.max_players)])
    dice = [rng.choice([rules.dice, rng.randint(1, rules.dice)]) for _ in range(players)]
    dice.insert(rng.randint(1, players), 0)
    palifico = rules.palifico and rng.random() < 0.3
    start = Round.start(rules, roll(rules, dice, rng), palifico=palifico)
    played = list(positions(start, rng))
    views = []
    for round_ in (*rng.sample(played, min(3, len(played))), *played[-2:]):
        views += [round_.view(round_.turn or 0), round_.view(rng.randrange(len(dice)))]
    return views


def check(policy, view):
    legal = view.legal_calls()
    assert set(policy) <= set(legal)
    assert all(type(chance) is float and 0 <= chance <= 1 + 1e-9 for chance in policy.values())
    if view.turn == view.seat:
        assert sum(policy.values()) == pytest.approx(1)
    else:
        assert sum(policy.values()) <= 1 + 1e-9
    if view.bid and count_cup(view.rules, view.hand, view.bid.face, view.wild) >= view.bid.count:
        forced = view.turn == view.seat and all(isinstance(call, Challenge) for call in legal)
        assert forced or not any(isinstance(call, Challenge) and p for call, p in policy.items())


@pytest.mark.filterwarnings("error")
@settings(max_examples=80)
@given(any_views())
def test_legal_and_never_challenging_what_its_cup_proves(views):
    for name in EVERY_BOT:
        for view in views:
            check(load_any(name).policy(view), view)


@pytest.mark.parametrize("name", EVERY_BOT)
def test_at_the_top_of_the_ladder(name):
    house = Rules.preset("dahua", five_alike=True, cut_in=True)
    cases = [
        (Rules.preset("raven"), [[2, 3, 4, 5, 6, 6], [1, 1, 6, 6, 6, 6]], "6x6"),
        (Rules.preset("raven"), [[6] * 6, [6] * 6], "12x6"),
        (house, [[2], [1] * 5], "6x1"),  # proved, with no raise left
        (house, [[2], [1] * 5], "6x6z"),
        (Rules.preset("classic", exact=True), [[6], [6]], "2x6"),
    ]
    for rules, hands, bid in cases:
        view = Round.start(rules, hands).play(bid).view(1)
        check(load_any(name).policy(view), view)


@pytest.mark.parametrize("name", sorted(set(EVERY_BOT) - {"master"}))
def test_only_master_reads_the_past(name):
    round_ = Round.start(Rules.preset("dahua"), [[1, 2, 3, 3, 5]] * 3).play("5x6")
    past, bot = [round_.play("challenge")] * 12, load_any(name)
    assert bot.policy(round_.view(1, past)) == bot.policy(round_.view(1))


def test_expert_answers_alike_from_any_thread_and_in_any_order():
    rules, rng = Rules.preset("dahua", cut_in=True), Random(4)
    views = []
    for _ in range(15):
        round_ = Round.start(rules, roll(rules, [5] * 4, rng))
        for _ in range(4):
            views.append(round_.view(round_.turn))
            raises = [call for call in round_.legal_calls() if isinstance(call, Bid)]
            round_ = round_.play(rng.choice(raises[:8]))
    expert = bots.load("expert")
    with ThreadPoolExecutor(4) as pool:
        backwards = list(pool.map(expert.policy, reversed(views)))
    assert backwards[::-1] == [expert.policy(view) for view in views]
