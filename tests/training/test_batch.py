"""The simulator, and the inputs that training computes on it, against the engine's own rounds."""

from random import Random

import numpy as np
import pytest

from dicecup import Round, Rules
from dicecup.bots.arena import random_opening
from dicecup.game.presets import PRESETS, RULE_SETS
from dicecup.network.features import Features
from dicecup.network.menu import BIDS, SILENCE, SLOTS, call_of, nearest_action
from dicecup.training import mix
from dicecup.training.batch import Batch, sample
from dicecup.training.habits import ODDS_COUNTER, draw_habits
from dicecup.training.kernels import BY_HABIT

EVERYTHING = Rules.preset("dahua", **RULE_SETS["dahua"]["everything"])


def openings(count, seed):
    rng = Random(seed)
    tables = [random_opening(EVERYTHING, seats, rng) for seats in (2, 3, 4, 6, 12)]
    while len(tables) < count:
        rules = mix.any_settings(rng.choice([*PRESETS, "dahua", "dahua"]), rng)
        tables.append(random_opening(rules, rng.randint(2, min(rules.max_players, 6)), rng))
    return tables


class Mirror:
    """Plays at random in a batch, and makes each call in the engine too."""

    def __init__(self, tables):
        self.tables, self.batch = tables, Batch(tables, np.random.default_rng(0))
        self.batch.seats.remembers[:] = True
        self.past = [[] for _ in tables]
        self.said = set()

    def play_round(self):
        self.batch.deal()
        self.rounds, self.silent = [], [0] * len(self.tables)
        for opening, state in zip(self.tables, self.batch.tables.states, strict=True):
            faces = self.batch.tables.cups["faces"][state["cup"][: state["players"]]]
            hands = [np.repeat(range(1, 7), cup) for cup in faces]
            self.rounds.append(Round.start(opening.rules, hands, state["opener"], opening.palifico))
        margins, won = self.batch.play([self])
        outcomes = [round_.outcome for round_ in self.rounds]
        assert margins == pytest.approx([m for outcome in outcomes for m in outcome.margins])
        assert won.tolist() == [not p for outcome in outcomes for p in outcome.penalties]
        for past, round_ in zip(self.past, self.rounds, strict=True):
            past.append(round_)

    def __call__(self, decisions):
        weights = np.ones(decisions.sensible.shape[1])
        weights[:BIDS], weights[:BIDS:SLOTS], weights[SILENCE] = 0.05, 2, 30
        actions = sample(decisions.sensible * weights, self.batch.rng)
        for row, action in enumerate(actions):
            table = self.batch.table_of[decisions.seat[row]]
            seat, round_ = decisions.seat[row] - self.batch.seats.first[table], self.rounds[table]
            assert seat == round_.bidding.callers()[self.silent[table]]
            features = Features(round_.view(seat, self.past[table]))
            assert features.sensible == decisions.sensible[row].tolist()
            assert np.abs(features.table - decisions.table[row]).max() < 1e-4
            assert np.abs(features.faces - decisions.faces[row]).max() < 1e-4
            call = call_of(features.position, round_.bidding, int(action))
            assert nearest_action(features.position, round_.bidding, call) == action
            self.silent[table] = 0 if call else self.silent[table] + 1
            if call:
                self.rounds[table] = round_.play(call, seat)
                assert self.rounds[table].moves[-1].call == call
                self.said.update(str(call).split(), str(call)[-1])
        return actions


def test_training_sees_and_pays_what_a_view_and_the_engine_do():
    mirror = Mirror(openings(120, seed=1))
    for _ in range(4):
        mirror.play_round()
    assert mirror.said >= {"back", "exact", "accept", "double", "surrender", "z", "f", "r"}


def test_old_rounds_drop_out_of_memory_alike():
    mirror = Mirror(openings(5, seed=2)[:2])
    for _ in range(40):
        mirror.play_round()
    assert len(mirror.past[0]) == 40


def test_habits_finish_every_round_and_the_margins_add_up():
    rng = np.random.default_rng(3)
    batch = Batch(openings(60, seed=3), rng)
    batch.seats.actor[:] = BY_HABIT
    for _ in range(20):
        batch.seats.habit[:] = draw_habits(len(batch.table_of), rng)
        batch.deal()
        margins, _ = batch.play([])
        assert np.abs(np.bincount(batch.table_of, margins)).max() < 1e-4
        assert margins.any()


def test_late_in_a_run_only_play_without_memory_at_two_seats_meets_the_counter():
    batch = Batch(mix.openings(400, Random(4)), np.random.default_rng(4))
    batch.rounds = 6000
    mix.Opponents(batch).seat()
    counters = (batch.seats.habit == ODDS_COUNTER) & (batch.seats.actor == BY_HABIT)
    tables = np.isin(batch.table_of, batch.table_of[counters])
    assert set(batch.players[batch.table_of[counters]]) == {2}
    assert not batch.seats.remembers[tables].any()
