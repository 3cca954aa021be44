import re
from hashlib import sha256
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from dicecup import Bid, Challenge, Refusal, Round, Rules, bots
from dicecup.bots.evening import play_evening
from dicecup.bots.registry import load_any
from dicecup.game.round import MEMORY
from dicecup.network.appraisal import appraise, appraise_all
from dicecup.network.layers import SHIPPED, VERSION, Weights, shipped
from dicecup.network.reads import reads
from dicecup.odds.chances import chance_true
from tests.game.random_play import new_games, random_move, seeds

DAHUA = Rules.preset("dahua")
HANDS = [[1, 2, 4, 4, 5], [2, 3, 3, 4, 6], [1, 3, 5, 6, 6], [2, 2, 4, 5, 6]]


def evening(*names, rounds=MEMORY):
    return play_evening(lambda _: [*map(load_any, names)], DAHUA, Random(0), rounds)


def test_the_published_figures_belong_to_the_shipped_weights():
    page = (Path(__file__).parents[2] / "docs" / "strength.md").read_text(encoding="utf-8")
    assert re.findall(r"\b[0-9a-f]{64}\b", page) == [sha256(SHIPPED.read_bytes()).hexdigest()]
    assert SHIPPED.stat().st_size < 2_000_000


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"version": np.array(VERSION + 1)}, "weights_foreign"),
        ({"face.bias": np.zeros(3)}, "weights_foreign"),
        ({"face.bias": np.array([{"pickled"}])}, "weights_unreadable"),
    ],
)
def test_other_files_are_not_taken_for_weights(change, code, tmp_path):
    np.savez(tmp_path / "w.npz", **{"version": VERSION, **shipped().arrays, **change})
    with pytest.raises(Refusal) as refusal:
        Weights.load(tmp_path / "w.npz")
    assert refusal.value.code == code


@pytest.mark.filterwarnings("error")
@settings(max_examples=25)
@given(new_games(), seeds)
def test_every_legal_call_of_every_seat_has_a_price(game, seed):
    rng = Random(seed)
    round_ = game.deal(rng)
    while round_.turn is not None:
        views = [round_.view(round_.turn), round_.view(rng.randrange(len(round_.hands)))]
        for view, evaluation in zip(views, appraise_all(views), strict=True):
            legal = view.legal_calls()
            assert evaluation.policy == pytest.approx(appraise(view).policy, abs=1e-4)
            played = [*evaluation.policy, *[None] * (view.seat != view.turn)]
            for call in (*played, *legal[:3], *legal[-3:], *rng.sample(legal, min(len(legal), 3))):
                assert (
                    np.isfinite(evaluation.margin(call)) and 0 <= evaluation.win_chance(call) <= 1
                )
                if isinstance(call, Bid) and chance_true(view, call) in (0, 1):
                    assert evaluation.chance_true(call) == chance_true(view, call)
        round_ = round_.play(*random_move(round_, rng))


def test_a_challenge_that_ends_the_round_is_priced_by_the_rules():
    evaluation = appraise(Round.start(DAHUA, HANDS).play("7x4").view(1))
    true = evaluation.chance_true(Bid(7, 4))
    assert evaluation.win_chance(Challenge(2)) == pytest.approx(1 - true)
    assert evaluation.margin(Challenge(2)) == pytest.approx(2 * ((1 - true) / 3 - true))


@pytest.mark.parametrize("earlier", [("6x5", "7x5"), ("6x4", "7x6")])
def test_a_bid_is_evidence_for_its_face(earlier):
    view = Round.start(DAHUA, [[2, 2, 3, 3, 5]] * 4).play(earlier[0]).play(earlier[1])
    view = view.play("8x5").view(3)
    assert appraise(view).chance_true(Bid(8, 5)) > chance_true(view, Bid(8, 5)) + 0.1


def test_a_strong_cup_is_worth_more_than_a_weak_one():
    round_ = Round.start(DAHUA, [[2, 3, 4, 5, 6], [1, 1, 6, 6, 6], [2, 3, 4, 5, 6]])
    assert appraise(round_.view(1)).margin(None) > appraise(round_.view(2)).margin(None) + 0.1


def test_it_believes_an_honest_bidder_and_not_one_who_feints():
    round_ = Round.start(DAHUA, HANDS[:2]).play("3x5")
    honest, feinting = (
        appraise(round_.view(1, evening(habit, "odds"))) for habit in ("loyalist", "decoy")
    )
    assert honest.chance_true(Bid(3, 5)) > feinting.chance_true(Bid(3, 5)) + 0.3


def test_only_the_latest_rounds_are_remembered():
    past, round_ = evening("bluffer", "odds", "odds", rounds=45), Round.start(DAHUA, HANDS[:3])
    master = bots.load("master")
    assert master.policy(round_.view(0, past)) == master.policy(round_.view(0, past[-MEMORY:]))


def test_reads_tell_habits_apart():
    past = evening("parrot", "loyalist", "jumper", "timid", rounds=100)
    parrot, loyalist, jumper, timid = (
        {name: hits / chances for name, (hits, chances) in reads(past, seat).items() if chances}
        for seat in range(4)
    )
    assert parrot["follow"] > 0.9 > 0.5 > loyalist["follow"]
    assert jumper["jump"] > 0.2 > parrot["jump"] == 0
    assert timid["challenge_even"] == 0 and jumper["top_stake"] == 1
    assert "double" not in timid


def test_one_call_is_read_against_its_makers_cup():
    read = reads([Round.start(DAHUA, HANDS).play("6x4").play("8x5").play("challenge")], 1)
    hits = {name for name, (hit, chances) in read.items() if chances and hit == 1}
    assert hits == {"bluff", "jump", "long_shot"}
    assert read["challenge_even"] == (0, 1) and read["top_stake"] == (0, 0)


def test_a_stand_ins_round_and_one_bid_aloud_say_nothing_of_the_player():
    dealt = Round.start(DAHUA, HANDS)
    own, covered = (dealt.play("6x4", by=by).play("challenge") for by in ("player", "stand_in"))
    assert reads([own], 0)["held"].chances == reads([covered], 1)["challenge"].chances == 1
    assert reads([covered, dealt.shout("6x4", 0, "challenge", 1)], 0)["held"].chances == 0
    assert reads([own], 7)["held"].chances == 0  # a seat that came later
