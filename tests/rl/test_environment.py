import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from dicecup import IllegalCall, Round, Rules, bots, rl, roll
from dicecup.bots.playing import play_round
from dicecup.bots.referee import CheckedBot
from dicecup.game.presets import RULE_SETS

TABLES = [
    (Rules.preset("raven"), 2),
    (Rules.preset("raven", dice=1, wilds="dudo"), 2),
    (Rules.preset("dahua"), 4),
    (Rules.preset("dahua", cut_in=True, redouble=True, fei="double", five_alike=True), 12),
    (Rules.preset("dahua", zhai_entry="half", all_different="reroll", opening="n_plus"), 3),
    (Rules.preset("dahua", **RULE_SETS["dahua"]["everything"]), 4),
    (Rules.preset("dudo", direction="opener"), 3),
    (Rules.preset("dudo", exact=True, cut_in=True), 4),
    (Rules.preset("classic", exact=True), 2),
]


def play_out(env, rng):
    rewards = {}
    for agent in env.agent_iter():
        observation, reward, over, _, _ = env.last()
        rewards[agent] = reward
        env.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    return rewards


# PettingZoo warns about dict observations, though they are its own way of giving masks.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize(("rules", "players"), TABLES, ids=repr)
def test_pettingzoo_accepts_it(rules, players):
    api_test(rl.env(rules, players), num_cycles=100)
    seed_test(lambda: rl.env(rules, players), num_cycles=50)


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=repr)
def test_masks_are_the_legal_calls_and_the_rewards_are_the_margins(rules, players):
    env, rng = rl.RoundEnv(rules, players), Random(1)
    for seed in range(30):
        env.reset(seed)
        while not env.round.outcome:
            seat = env.possible_agents.index(env.agent_selection)
            actions = np.flatnonzero(env.last()[0]["action_mask"])
            silence = {None} if seat != env.round.turn else set()
            assert {env.encoding.calls[a] for a in actions} == {
                *env.round.legal_calls(seat),
                *silence,
            }
            env.step(rng.choice([*actions[:3], actions[-1], *actions[-4:]]))
        outcome, rewards = env.round.outcome, play_out(env, rng)
        assert sum(rewards.values()) == pytest.approx(0)
        if outcome.loser is None:
            assert rewards[f"player_{outcome.caller}"] == 1
        else:
            assert tuple(rewards[agent] for agent in env.possible_agents) == outcome.margins


def test_an_observation_shows_the_own_cup_and_the_bids_but_no_other_cup():
    rules = Rules.preset("raven", dice=2)

    def seen(hands, *calls):
        round_ = Round.start(rules, hands)
        for call in calls:
            round_ = round_.play(call)
        return rl.Encoding(rules).observe(round_.view(0))["observation"].tolist()

    usual = seen([[2, 3], [4, 4]], "1x2", "2x4")
    assert usual == seen([[2, 3], [1, 6]], "1x2", "2x4")
    assert usual != seen([[2, 2], [4, 4]], "1x2", "2x4")
    assert usual != seen([[2, 3], [4, 4]], "1x3", "2x4")


def test_a_reset_can_set_up_a_late_round():
    env = rl.env("dudo", 3)
    env.reset(seed=0, options={"dice": [1, 4, 2], "opener": 0, "palifico": True})
    assert env.unwrapped.round.bidding.dice == (1, 4, 2)
    assert env.unwrapped.round.bidding.palifico
    assert len(play_out(env, Random(0))) == 3
    with pytest.raises(ValueError, match="3 numbers from 1 to 5"):
        env.reset(options={"dice": [1, 9, 2]})


def test_a_bad_action_is_refused_and_changes_nothing():
    env = rl.RoundEnv(Rules.preset("dahua", cut_in=True), 3)
    env.reset(seed=0)
    before, calls = env.round, env.encoding.calls
    with pytest.raises(IllegalCall):
        env.step(0)
    with pytest.raises(ValueError, match="cannot stay silent"):
        env.step(calls.index(None))
    with pytest.raises(ValueError, match="a number from 0"):
        env.step(-1)
    assert env.round == before


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=repr)
def test_an_agent_plays_legally_as_a_bot(rules, players):
    encoding = rl.Encoding(rules, players)

    class Agent:
        def policy(self, view):
            return encoding.policy(view, np.linspace(1, 0, len(encoding.calls)) ** 8)

    start = Round.start(rules, [[2] * rules.dice] * players)
    assert play_round(start, [CheckedBot("agent", Agent())] * players, Random(0)).outcome


def test_without_the_extra_the_import_says_how_to_get_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import dicecup.rl"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert 'pip install ".[rl]"' in run.stderr


def test_the_manuals_learner_beats_random():
    page = (Path(__file__).parents[2] / "docs" / "learning.md").read_text(encoding="utf-8")
    code = page.split("```python")[-1].split("```")[0].replace("10_000", "1500")
    exec(code, names := {})
    players, rng = [names["Learner"](), bots.load("random")], Random(0)
    deals = [
        Round.start(names["RULES"], roll(names["RULES"], [1, 1], rng), n % 2) for n in range(400)
    ]
    assert sum(play_round(deal, players, rng).outcome.loser for deal in deals) > 260
