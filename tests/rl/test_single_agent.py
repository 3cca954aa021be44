import runpy
from pathlib import Path
from random import Random

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from dicecup import Round, Rules, bots, rl, roll
from dicecup.game.presets import RULE_SETS

EVERYTHING = Rules.preset("dahua", **RULE_SETS["dahua"]["everything"])
TABLES = [
    ("raven", ["odds"]),
    (EVERYTHING, ["random", "rookie", "random"]),
    (Rules.preset("dudo", cut_in=True, exact=True), ["random", "random"]),
]


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize(("rules", "opponents"), TABLES, ids=repr)
def test_gymnasium_accepts_it(rules, opponents):
    check_env(rl.AgainstBots(rules, opponents, render_mode="ansi"))


@pytest.mark.parametrize(("rules", "opponents"), TABLES, ids=repr)
def test_the_agent_is_paid_its_margin_whoever_calls_last(rules, opponents):
    env, rng, last_callers = rl.AgainstBots(rules, opponents), Random(0), set()
    for seed in range(60):
        _, info = env.reset(seed=seed)
        over, reward = False, 0
        while not over:
            assert reward == 0
            assert np.array_equal(info["action_mask"], env.action_masks())
            actions = np.flatnonzero(env.action_masks()).tolist()
            offered = {env.encoding.calls[action] for action in actions} - {None}
            assert offered == set(env.table.round.legal_calls(0))
            _, reward, over, _, info = env.step(rng.choice(actions[:3] + actions[-2:]))
        round_ = env.table.round
        last_callers.add(round_.moves[-1].seat)
        assert reward == round_.outcome.margins[0] or round_.outcome.loser is None
    assert {0, 1} <= last_callers


def test_a_forbidden_action_forfeits_the_round():
    env = rl.AgainstBots("dahua", "odds")
    env.reset(seed=0)
    _, reward, over, _, info = env.step(int(np.argmin(env.action_masks())))
    assert (reward, over, info["illegal"]) == (-3, True, True)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_the_state_shows_every_cup():
    env = rl.AgainstBots("dudo", ["odds", "odds"])
    observation, _ = env.reset(seed=3)
    assert env.state() in env.state_space
    own, others = np.split(env.state(), [len(observation)])
    assert np.array_equal(own, observation)
    counts = [[cup.count(face) for face in range(1, 7)] for cup in env.table.round.hands[1:]]
    assert others.reshape(2, 6, -1).sum(axis=2).tolist() == counts


@pytest.mark.slow
def test_the_recipe_soon_beats_random_as_a_bot(tmp_path, monkeypatch):
    pytest.importorskip("sb3_contrib")
    recipe = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "ppo.py"))
    monkeypatch.chdir(tmp_path)
    recipe["train"](steps=6000, opponent="random", seed=0)
    players, rules, rng = [recipe["Agent"](), bots.load("random")], recipe["RULES"], Random(0)
    wins = 0
    for number in range(200):
        round_ = Round.start(rules, roll(rules, [6, 6], rng), number % 2)
        while (seat := round_.turn) is not None:
            round_ = round_.play(bots.choose(players[seat], round_.view(seat), rng))
        wins += round_.outcome.loser
    assert wins > 130
