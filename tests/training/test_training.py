import json
from random import Random

import pytest
from typer.testing import CliRunner

from dicecup import Refusal, Rules, bots
from dicecup.bots.evening import MarginEstimate, play_evening
from dicecup.bots.master import Master
from dicecup.cli.app import app
from dicecup.network.layers import Weights, shipped
from dicecup.training import adversary, run
from dicecup.training.baiter import Baiter
from dicecup.training.model import Model

DAHUA = Rules.preset("dahua")


def margin_against(weights, other, seats):
    response = adversary.BestResponse(Model.of(other), False, DAHUA, seats, 1000, seed=0)
    response.adversary = Model.of(weights)
    return response.measure(2000)


def test_a_short_training_beats_the_network_that_it_started_from():
    trained = run.train(run.Plan(seed=1, steps=30, tables=512))
    for seats in (2, 4):
        margin = margin_against(trained, Model(1).weights(), seats)
        assert margin.mean - margin.error > 0.2


def test_a_stopped_run_goes_on_to_the_same_weights(tmp_path):
    plan, checkpoint, steps = run.Plan(seed=2, steps=103, tables=16), tmp_path / "checkpoint", []
    whole = run.train(plan, checkpoint)  # its last checkpoint is from before the end
    resumed = run.train(plan, checkpoint, lambda step, _: steps.append(step))
    assert steps == [101, 102, 103]
    assert all((whole.arrays[name] == array).all() for name, array in resumed.arrays.items())
    with pytest.raises(Refusal, match="--seed 2 --steps 103 --tables 16"):
        run.train(run.Plan(seed=3, steps=103, tables=16), checkpoint)
    checkpoint.write_bytes(checkpoint.read_bytes()[:1000])
    with pytest.raises(Refusal, match="no checkpoint"):
        run.train(plan, checkpoint)


def test_the_seed_fixes_the_file_that_the_command_writes(tmp_path):
    def checksum(seed):
        options = f"--steps 2 --tables 16 --seed {seed} --json".split()
        result = CliRunner().invoke(app, ["train", "--out", str(tmp_path / "w.npz"), *options])
        return json.loads(result.stdout)["sha256"]

    assert checksum(5) == checksum(5) != checksum(6)
    assert Weights.load(tmp_path / "w.npz").arrays


def test_a_place_that_cannot_take_the_weights_is_refused_before_training(tmp_path):
    result = CliRunner().invoke(app, ["train", "--out", str(tmp_path / "no" / "w.npz")])
    assert result.exit_code == 2 and "folder that exists" in result.stderr


def test_an_adversary_trained_on_a_copy_beats_the_real_bot():
    effort = adversary.Effort(steps=25, decisions=1500, rounds=400, tables=512)
    margin = adversary.exploit(bots.load("odds"), DAHUA, 2, effort).margin
    assert margin.rounds == 400 and margin.mean - margin.error > 0.5  # untrained, it ties


@pytest.mark.parametrize(
    ("margins", "runs", "kept"), [([0.1, 0.2, 0.21], 3, 3), ([0.3, 0.2], 2, 1)]
)
def test_training_goes_on_until_it_stops_gaining_and_keeps_the_best(
    margins, runs, kept, monkeypatch
):
    def measure(rounds):
        trained.append(response.adversary.weights().arrays["middle.bias"])
        return MarginEstimate(margins[len(trained) - 1], 0, rounds)

    trained, response = [], adversary.BestResponse(Model.of(shipped()), False, DAHUA, 2, 16, 0)
    monkeypatch.setattr(adversary, "_FIRST_STEPS", 1)
    monkeypatch.setattr(response, "measure", measure)
    assert len(list(response.train_until_level())) == 2**runs - 1
    assert (response.adversary.weights().arrays["middle.bias"] == trained[kept - 1]).all()


def test_a_baiter_draws_master_off_its_book():
    master, raven = Master(), Rules.preset("raven")
    table = [Baiter(bots.load("hard"), master), master]
    past = tuple(play_evening(lambda _: table, raven, Random(0), 3))
    assert master.ledger(1, 0, past).leaves(master.book_for(raven))


def test_exploit_learn_reports_a_lower_bound_at_any_table():
    command = "exploit master --learn --rules dudo --seats 3 --steps 1 --rounds 2000 --json"
    report = json.loads(CliRunner().invoke(app, command.split()).stdout)
    low, high = report["margin_interval"]
    assert report["lower_bound"] and -0.2 < low < report["margin"] < high < 0.2


@pytest.mark.parametrize(
    ("options", "cause"), [("--seats 4", "goes with --learn"), ("--learn --seats 3", "exactly 2")]
)
def test_exploit_refuses_a_table_that_it_cannot_measure(options, cause):
    result = CliRunner().invoke(app, ["exploit", "odds", *options.split()])
    assert result.exit_code == 2 and cause in result.stderr
