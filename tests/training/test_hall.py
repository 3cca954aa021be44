"""The simulator, and the inputs that training computes on it, against the engine's own rounds."""

from random import Random

import numpy as np
import pytest

from dicecup import Round, Rules
from dicecup.game.presets import PRESETS, RULE_SETS
from dicecup.network.appraisal import Sight
from dicecup.network.menu import BIDS, SILENCE
from dicecup.training import mix
from dicecup.training.habits import COUNTER, draw_habits
from dicecup.training.hall import Hall
from dicecup.training.kernels import BY_HABIT
from dicecup.training.learner import draw

EVERYTHING = Rules.preset("dahua", **RULE_SETS["dahua"]["everything"])


def openings(count, seed):
    rng = Random(seed)
    tables = [mix.opening(EVERYTHING, seats, rng.randint) for seats in (2, 3, 4, 6, 12)]
    while len(tables) < count:
        rules = mix.any_settings(rng.choice([*PRESETS, "dahua", "dahua"]), rng)
        tables.append(mix.opening(rules, rng.randint(2, min(rules.max_players, 6)), rng.randint))
    return tables


class Mirror:
    """Plays at random in a hall, and makes each call in the engine too."""

    def __init__(self, tables):
        self.tables, self.hall = tables, Hall(tables, np.random.default_rng(0))
        self.hall.seats.remembers[:] = True
        self.past = [[] for _ in tables]
        self.said = set()

    def play_round(self):
        self.hall.deal()
        self.rounds, self.silent = [], [0] * len(self.tables)
        for opening, state in zip(self.tables, self.hall.tables.states, strict=True):
            faces = self.hall.tables.cups["faces"][state["cup"][: state["players"]]]
            hands = [np.repeat(range(1, 7), cup) for cup in faces]
            self.rounds.append(Round.start(opening.rules, hands, state["opener"], opening.palifico))
        margins, won = self.hall.play([self])
        outcomes = [round_.outcome for round_ in self.rounds]
        assert margins == pytest.approx([m for outcome in outcomes for m in outcome.margins])
        assert won.tolist() == [not p for outcome in outcomes for p in outcome.penalties]
        for past, round_ in zip(self.past, self.rounds, strict=True):
            past.append(round_)

    def __call__(self, decisions):
        keenness = np.ones(decisions.sensible.shape[1])
        keenness[:BIDS], keenness[:BIDS:7], keenness[SILENCE] = 0.05, 2, 30
        actions = draw(decisions.sensible * keenness, self.hall.rng)
        for row, action in enumerate(actions):
            table = self.hall.table_of[decisions.seat[row]]
            seat, round_ = decisions.seat[row] - self.hall.seats.first[table], self.rounds[table]
            assert seat == round_.bidding.callers()[self.silent[table]]
            sight = Sight(round_.view(seat, self.past[table]))
            assert sight.sensible == decisions.sensible[row].tolist()
            assert np.abs(sight.table - decisions.table[row]).max() < 1e-4
            assert np.abs(sight.faces - decisions.faces[row]).max() < 1e-4
            call = sight.call_of(int(action))
            assert sight.nearest_action(call) == action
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
    hall = Hall(openings(60, seed=3), rng)
    hall.seats.player[:] = BY_HABIT
    for _ in range(20):
        hall.seats.habit[:] = draw_habits(len(hall.table_of), rng)
        hall.deal()
        margins, _ = hall.play([])
        assert np.abs(np.bincount(hall.table_of, margins)).max() < 1e-4
        assert margins.any()


def test_late_in_a_run_only_play_without_memory_at_two_seats_meets_the_counter():
    hall = Hall(mix.openings(400, Random(4)), np.random.default_rng(4))
    hall.rounds = 6000
    mix.Opponents(hall).seat()
    counters = (hall.seats.habit == COUNTER) & (hall.seats.player == BY_HABIT)
    tables = np.isin(hall.table_of, hall.table_of[counters])
    assert set(hall.players[hall.table_of[counters]]) == {2}
    assert not hall.seats.remembers[tables].any()
