from pathlib import Path

import pytest

from dicecup import Refusal, Rules
from dicecup.book.duel import duel_for
from dicecup.solver import checkpoint
from dicecup.solver.solving import solve
from dicecup.solver.training import Training

TWO_DICE = Rules.preset("raven", dice=2)


def trained(iterations, rules=TWO_DICE, memory=20_000_000):
    training = Training(duel_for(rules), 0.01, memory)
    for _ in range(iterations):
        training.iterate()
    return training


@pytest.mark.parametrize(
    ("settings", "value"),
    [
        ({"wilds": "never"}, -1 / 9),
        ({}, -0.02140),
        ({"wilds": "always", "ones_rank": "high"}, -0.02713),
    ],
)
def test_one_die_each_has_its_known_value(settings, value):
    bounds = solve(Rules.preset("raven", dice=1, **settings), 0.0003, iterations=100_000).bounds
    assert bounds.low - 1e-5 <= value <= bounds.high + 1e-5
    assert bounds.exploitability <= 0.0003


@pytest.mark.parametrize(
    "rules",
    [
        Rules.preset("dahua", dice=1, fei="double"),
        Rules.preset("dahua", dice=2, bounce=True, serial=True, direction="opener"),
        Rules.preset("dudo", dice=2, exact=True),  # which two players may not call
        Rules.preset("classic", dice=2),
        Rules.preset("raven", dice=3),
        Rules.preset("dahua", five_alike=True, all_different="reroll", max_stake=1),
    ],
    ids=repr,
)
def test_every_preset_is_solved(rules):
    target = 0.05 if rules.dice < 3 else 0.15
    assert 0 <= solve(rules, target, iterations=100_000).bounds.exploitability <= target


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        (Rules.preset("raven", dice=8), "solver_dice"),
        (Rules.preset("dahua", redouble=True), "solver_redouble"),
        (Rules.preset("dahua", surrender=True), "solver_stake"),
        (Rules.preset("dahua", wide_miss=True), "solver_stake"),
        (Rules.preset("classic", exact=True), "solver_exact"),
    ],
)
def test_what_cannot_be_solved_is_refused(rules, code):
    with pytest.raises(Refusal) as refusal:
        solve(rules, 0.1)
    assert refusal.value.code == code


def test_the_trees_stop_growing_at_the_memory_cap():
    cramped = trained(100, memory=400_000)
    assert sum(array.nbytes for _, tree in cramped.seats for array in tree) <= 400_100
    assert cramped.positions < trained(100).positions / 2
    assert cramped.keep_best().exploitability < trained(5).keep_best().exploitability


def test_a_resumed_run_goes_on_as_if_it_had_never_stopped(tmp_path):
    checkpoint.save(trained(70), tmp_path / "run")
    resumed = trained(0)
    checkpoint.restore(resumed, tmp_path / "run")
    for _ in range(20):
        resumed.iterate()
    assert resumed.keep_best() == trained(90).keep_best()


def test_a_checkpoint_of_the_first_format_is_resumed():
    one_die = Rules.preset("raven", dice=1)
    resumed = trained(0, one_die)
    checkpoint.restore(resumed, Path(__file__).parents[1] / "promises/stored/one-die-1.run")
    assert resumed.keep_best() == pytest.approx(trained(5, one_die).keep_best(), abs=1e-4)


def test_a_solve_keeps_the_best_that_each_seat_reached():
    def spoil(training, bounds):
        reached.append(bounds)
        for _, tree in training.seats:
            tree.regret[: tree.used[1]] = tree.strategy_sum[: tree.used[1]] = 1e30
        raise KeyboardInterrupt

    reached = []
    solution = solve(Rules.preset("raven", dice=1), 0.001, report=spoil)
    assert solution.bounds.exploitability <= reached[0].exploitability + 1e-3


def test_a_solve_can_be_repeated_to_the_iteration():
    first, second = (solve(TWO_DICE, 0.001, iterations=33) for _ in range(2))
    assert (first.iterations, first.bounds) == (33, second.bounds)


def test_ctrl_c_keeps_the_work(tmp_path):
    def interrupt(training, bounds):
        raise KeyboardInterrupt

    first = solve(TWO_DICE, 0.001, checkpoint=tmp_path / "run", report=interrupt)
    second = solve(TWO_DICE, 0.001, checkpoint=tmp_path / "run", report=interrupt)
    assert second.iterations > first.iterations > 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"[]\n",
        lambda data: data[:-9],
        lambda data: data[:-5] + b"xxxxx",
    ],
)
def test_a_damaged_checkpoint_is_refused_and_left_alone(damage, tmp_path):
    path = tmp_path / "run"
    checkpoint.save(trained(5), path)
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(Refusal, match="not a checkpoint"):
        solve(TWO_DICE, 0.1, checkpoint=path)
    assert path.read_bytes() == damaged


def test_a_checkpoint_must_fit_the_rules_and_the_memory(tmp_path):
    checkpoint.save(trained(70), tmp_path / "run")
    with pytest.raises(Refusal, match="other rules"):
        checkpoint.restore(trained(0, Rules.preset("raven", dice=1)), tmp_path / "run")
    with pytest.raises(Refusal, match="more memory"):
        checkpoint.restore(trained(0, memory=100_000), tmp_path / "run")
