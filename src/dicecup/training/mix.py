"""Which tables the network trains at, and against whom."""

from contextlib import suppress
from random import Random

import numpy as np

from dicecup.bots.arena import random_opening
from dicecup.game.bidding import Bidding
from dicecup.game.errors import BadRules
from dicecup.game.presets import PRESETS, RULE_SETS
from dicecup.game.rules import Rules
from dicecup.game.settings import SETTINGS
from dicecup.training.batch import Batch
from dicecup.training.habits import ODDS_COUNTER, draw_habits
from dicecup.training.kernels import BY_HABIT

_DAHUA, _DUDO = Rules.preset("dahua"), Rules.preset("dudo")
_FEI = Rules.preset("dahua", fei="double")
_COMMON = Rules.preset("dahua", **RULE_SETS["dahua"]["common"])
_EVERYTHING = Rules.preset("dahua", **RULE_SETS["dahua"]["everything"])
_ANY_TABLE = (2, 2, 3, 3, 4, 4, 5, 6, 8)

# A weight among the tables, their rules (a preset's name for any settings), and their sizes.
# Two seats get so many because every weakness there can be exploited in full.
_MIX: tuple[tuple[float, Rules | str, tuple[int, ...]], ...] = (
    (34, _DAHUA, (2,)),
    (44, _FEI, (2,)),
    (3, _COMMON, (2,)),
    (4, Rules.preset("raven"), (2,)),
    (2, "raven", (2,)),
    (22, _DAHUA, (4,)),
    (10, _DAHUA, (3, 3, 5, 6, 6)),
    (2, _DAHUA, (7, 8, 10, 12)),
    (3, _COMMON, (3, 4, 5, 6, 8)),
    (3, _EVERYTHING, (6,)),
    (2, _EVERYTHING, (2, 2, 3, 4, 5)),
    (9, "dahua", (*_ANY_TABLE, 2, 2)),
    (8, _DUDO, (2, 2, 2, 3, 4, 4, 4, 5, 6, 8)),
    (2, "dudo", _ANY_TABLE),
    (2, "classic", _ANY_TABLE),
)

_EVENING = (20, 60)  # rounds
_FOREVER = 2**62

# From this step on, play without memory meets more habits. Self-play alone leaves it safe, and
# unable to beat a player who only counts the odds.
_SECOND_STAGE = 800
_PLAIN = 0.45  # the share of habits that then keep few quirks

# From this step on, tables of two have more turncoats (see `_reseat`), so that memory is hard to
# bait. Play without memory also meets `ODDS_COUNTER` there, which random habits seldom come near.
_THIRD_STAGE = 5100
_ODDS_COUNTERS = 0.45  # of the habits that it meets


def openings(count: int, rng: Random) -> list[Bidding]:
    tables = []
    for _, rules, sizes in rng.choices(_MIX, [share for share, _, _ in _MIX], k=count):
        chosen = rules if isinstance(rules, Rules) else any_settings(rules, rng)
        tables.append(random_opening(chosen, rng.choice(sizes), rng))
    return tables


def any_settings(preset: str, rng: Random) -> Rules:
    """Return a preset with some of its settings changed at random."""
    changes: dict[str, object] = {}
    rules, change_rate = Rules.preset(preset), rng.uniform(0.1, 0.8)
    for key in PRESETS[preset].settings:
        setting = SETTINGS[key]
        if rng.random() >= change_rate / (2 if key in ("dice", "wilds") else 1):
            continue
        choices = setting.choices or range(1, 4 if key == "redoubles" else 11)
        with suppress(BadRules):
            change = {key: rng.choice(choices)}
            rules = Rules.preset(preset, **changes, **change)
            changes |= change
    return rules


class Opponents:
    """Seats the network among habits, and seats it afresh at the end of each table's evening."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.ends = np.zeros(len(batch.players), np.int64)  # the round when each evening ends
        self.habit_until = np.zeros(len(batch.table_of), np.int64)

    def seat(self) -> None:
        batch = self.batch
        over = self.ends <= batch.rounds
        batch.forget(over[batch.table_of])
        count, plain = batch.players[over].sum(), _PLAIN * (batch.rounds >= _SECOND_STAGE)
        batch.seats.habit[over[batch.table_of]] = draw_habits(count, batch.rng, plain)
        for table in np.flatnonzero(over):
            self._reseat(int(table))
        batch.seats.actor[:] = np.where(batch.rounds < self.habit_until, BY_HABIT, 0)

    def _reseat(self, table: int) -> None:
        batch, rng = self.batch, self.batch.rng
        players, first = batch.players[table], batch.seats.first[table]
        seats = first + rng.permutation(players)
        # The first evenings are of any length, so that they do not all end together.
        shortest = _EVENING[0] if batch.rounds else 1
        self.ends[table] = batch.rounds + rng.integers(shortest, _EVENING[1])
        self.habit_until[seats] = 0
        late, last = batch.rounds >= _SECOND_STAGE, batch.rounds >= _THIRD_STAGE and players == 2
        self_play, turncoat = (0.52, 0.74 if last else 0.66) if players == 2 else (0.24, 0.32)
        if (draw := rng.random()) < self_play:
            remembering = 0.9 if late and players > 2 else 0.45
            batch.seats.remembers[seats] = rng.random(players) < remembering
        elif draw < turncoat:
            # A turncoat shows a habit, then drops it and exploits what the others now believe.
            self.habit_until[seats[0]] = batch.rounds + rng.integers(5, 25)
            batch.seats.remembers[seats] = True
        else:
            habits = seats[: players - 1 if rng.random() < 0.65 else rng.integers(1, players)]
            self.habit_until[habits] = _FOREVER
            if rng.random() < 0.6:
                batch.seats.habit[habits] = batch.seats.habit[habits[0]]
            if last:
                batch.seats.remembers[seats] = remembers = rng.random() < 0.65
                if not remembers and rng.random() < _ODDS_COUNTERS:
                    batch.seats.habit[habits] = ODDS_COUNTER
            elif late:
                batch.seats.remembers[seats] = rng.random() < (0.72 if players == 2 else 0.6)
            else:
                batch.seats.remembers[seats] = players == 2 or rng.random() < 0.88
