from collections import Counter
from itertools import compress

import numpy as np
import pytest
from hypothesis import example, given, settings

from dicecup import Bid, Refusal, Round, Rules
from dicecup.game.presets import RULE_SETS
from dicecup.simulator import Simulator
from tests.game.random_play import any_rules, seeds

EVERYTHING = Rules.preset("dahua", **RULE_SETS["dahua"]["everything"])


def shadow(simulator, rng, steps, palifico=False):
    """Step the simulator, and check each table against the engine playing the same calls."""
    step, tables = simulator.reset(), range(simulator.tables)
    # Mostly low raises, so that rounds have some length.
    liking = np.array([0.5**call.count if isinstance(call, Bid) else 0 for call in simulator.calls])

    def dealt(table):
        return Round.start(simulator.rules, simulator.hands(table), step.seats[table], palifico)

    rounds, silent, ended = [dealt(table) for table in tables], [0] * len(tables), 0
    for _ in range(steps):
        actions = simulator.random_actions()
        for table, round_ in enumerate(rounds):
            seat, mask = step.seats[table], step.masks[table]
            assert seat == round_.bidding.callers()[silent[table]]
            legal = {*round_.legal_calls(seat), *[None] * int(seat != round_.turn)}
            assert set(compress(simulator.calls, mask.tolist())) == legal
            seen = step.observations[table]
            assert np.repeat(range(1, 7), seen[:6].astype(int)).tolist() == [*round_.hands[seat]]
            assert seen[7:9].tolist() == [round_.bidding.direction, round_.bidding.stake]
            if bid := round_.bidding.bid:
                assert seen[12:14].tolist() == [bid.count, bid.face]
            if rng.random() < 0.8 and None in legal:
                actions[table] = simulator.calls.index(None)
            elif rng.random() < 0.6 and (chances := mask * liking).any():
                actions[table] = rng.choice(len(mask), p=chances / chances.sum())
            call = simulator.calls[actions[table]]
            rounds[table] = round_.play(call, seat) if call else round_
            silent[table] = 0 if call else silent[table] + 1
        step = simulator.step(actions)
        for table, round_ in enumerate(rounds):
            assert step.done[table] == bool(round_.outcome)
            margins = round_.outcome.margins if round_.outcome else [0] * simulator.players
            assert np.abs(step.margins[table] - margins).max() < 1e-4
            if round_.outcome:
                rounds[table], ended = dealt(table), ended + 1
    return ended


@settings(max_examples=60)
@given(any_rules(), seeds)
@example(Rules.preset("dudo", exact=True, cut_in=True), 0)
@example(Rules.preset("classic", opening="players", lives=2, **RULE_SETS["classic"]["spot_on"]), 2)
def test_it_plays_any_rules_as_the_engine_does(rules, seed):
    rng = np.random.default_rng(seed)
    players = rng.integers(2, min(rules.max_players, 5) + 1)
    dice = rng.integers(1, rules.dice + 1, players).tolist() if seed % 2 else int(players)
    palifico = rules.palifico and seed % 3 == 0
    assert shadow(Simulator(rules, dice, 4, seed, palifico=palifico), rng, 60, palifico)


@pytest.mark.parametrize("players", [2, 4, 12])
def test_it_plays_the_whole_bar_game_as_the_engine_does(players):
    assert shadow(Simulator(EVERYTHING, players, 16, seed=1), np.random.default_rng(1), 150) > 30


def test_the_cups_are_fair_and_rerolled_where_the_rules_say():
    simulator = Simulator(Rules.preset("dahua", all_different="reroll"), 4, 5000, seed=2)
    cups = [cup for table in range(5000) for cup in simulator.hands(table)]
    assert not any(len(set(cup)) == 5 for cup in cups)
    assert all(abs(n / 100_000 - 1 / 6) < 0.006 for n in Counter(np.ravel(cups)).values())
    one_pair = sum(len(set(cup)) == 4 for cup in cups) / len(cups)
    assert one_pair == pytest.approx(3600 / (7776 - 720), abs=0.012)


def test_a_seed_fixes_the_play_and_margins_add_up():
    first, again, other = (Simulator(EVERYTHING, 5, 200, seed).play_random() for seed in (3, 3, 4))
    assert (first == again).all() and (first != other).any()
    assert np.abs(first.sum(1)).max() < 1e-3 and first.any(1).mean() > 0.9


@pytest.mark.parametrize("wrong", [-1, 72, 73, 10**12])
def test_an_illegal_action_is_named_and_nothing_is_played(wrong):
    simulator = Simulator(Rules.preset("raven"), tables=3, seed=0)
    simulator.reset()
    with pytest.raises(Refusal, match=f"{wrong} .* table 2"):
        simulator.step([11, 11, wrong])
    assert not simulator.step([0, 0, 0]).done.any()


@pytest.mark.parametrize("actions", [[0, 0], [0.0] * 3, [[0] * 3], 0])
def test_actions_of_the_wrong_shape_are_refused(actions):
    with pytest.raises(Refusal, match="3 whole numbers"):
        Simulator(Rules.preset("raven"), tables=3).step(actions)


@pytest.mark.parametrize("options", [{"players": 3}, {"players": [6, 0, 6]}, {"tables": 0}])
def test_a_table_that_cannot_be_is_refused(options):
    with pytest.raises(Refusal):
        Simulator(Rules.preset("raven"), **options)
