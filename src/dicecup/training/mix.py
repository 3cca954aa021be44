"""Which tables the network trains at, and against whom."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

import numpy as np

from dicecup.game.bidding import Bidding
from dicecup.game.errors import BadRules
from dicecup.game.presets import PRESETS, RULE_SETS
from dicecup.game.rules import SETTINGS, Rules
from dicecup.training.habits import COUNTER, draw_habits
from dicecup.training.hall import Hall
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
_FOR_GOOD = 2**62

# From this step on, play without memory meets more habits. Self-play alone leaves it safe, and
# unable to beat a player who only counts the odds.
_SECOND_STAGE = 800
_PLAIN = 0.45  # of its habits

# From this step on, a table of two has more turncoats, who teach memory not to be played on. And
# play without memory meets the counter there, who is too rare among the habits to be learnt from.
_THIRD_STAGE = 5100
_COUNTERS = 0.45  # of the habits that it meets


def openings(count: int, rng: Random) -> list[Bidding]:
    tables = []
    for _, rules, sizes in rng.choices(_MIX, [share for share, _, _ in _MIX], k=count):
        chosen = rules if isinstance(rules, Rules) else any_settings(rules, rng)
        tables.append(opening(chosen, rng.choice(sizes), rng.randint))
    return tables


def opening(rules: Rules, seats: int, randint: Callable[[int, int], int]) -> Bidding:
    """Where dice can be lost, cups come in every size, as in the arena."""
    dice = [randint(1, rules.dice) if rules.scorer.loses_dice else rules.dice for _ in range(seats)]
    return Bidding.start(rules, dice, 0, rules.palifico and dice[0] == 1 < rules.dice and seats > 2)


def any_settings(preset: str, rng: Random) -> Rules:
    """A preset with some of its settings changed at random."""
    changes: dict[str, object] = {}
    rules, keenness = Rules.preset(preset), rng.uniform(0.1, 0.8)
    for key in PRESETS[preset].settings:
        setting = SETTINGS[key]
        if rng.random() >= keenness / (2 if key in ("dice", "wilds") else 1):
            continue
        choices = setting.choices or range(1, 4 if key == "redoubles" else 11)
        with suppress(BadRules):
            change = {key: rng.choice(choices)}
            rules = Rules.preset(preset, **changes, **change)
            changes |= change
    return rules


class Opponents:
    """Seats the network among habits, and seats it afresh at the end of each table's evening."""

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.ends = np.zeros(len(hall.players), np.int64)  # the round at which each evening does
        self.habit_until = np.zeros(len(hall.table_of), np.int64)

    def seat(self) -> None:
        hall = self.hall
        over = self.ends <= hall.rounds
        hall.forget(over[hall.table_of])
        count, plain = hall.players[over].sum(), _PLAIN * (hall.rounds >= _SECOND_STAGE)
        hall.seats.habit[over[hall.table_of]] = draw_habits(count, hall.rng, plain)
        for table in np.flatnonzero(over):
            self._reseat(int(table))
        hall.seats.player[:] = np.where(hall.rounds < self.habit_until, BY_HABIT, 0)

    def _reseat(self, table: int) -> None:
        hall, rng = self.hall, self.hall.rng
        players, first = hall.players[table], hall.seats.first[table]
        seats = first + rng.permutation(players)
        # The first evenings are of any length, so that they do not all end together.
        self.ends[table] = hall.rounds + rng.integers(
            _EVENING[0] if hall.rounds else 1, _EVENING[1]
        )
        self.habit_until[seats] = 0
        late, last = hall.rounds >= _SECOND_STAGE, hall.rounds >= _THIRD_STAGE and players == 2
        alone, turncoat = (0.52, 0.74 if last else 0.66) if players == 2 else (0.24, 0.32)
        if (draw := rng.random()) < alone:
            remembering = 0.9 if late and players > 2 else 0.45
            hall.seats.remembers[seats] = rng.random(players) < remembering
        elif draw < turncoat:
            # It shows a habit, then drops it and plays on what the others have come to believe.
            self.habit_until[seats[0]] = hall.rounds + rng.integers(5, 25)
            hall.seats.remembers[seats] = True
        else:
            habits = seats[: players - 1 if rng.random() < 0.65 else rng.integers(1, players)]
            self.habit_until[habits] = _FOR_GOOD
            if rng.random() < 0.6:
                hall.seats.habit[habits] = hall.seats.habit[habits[0]]
            if last:
                hall.seats.remembers[seats] = remembers = rng.random() < 0.65
                if not remembers and rng.random() < _COUNTERS:
                    hall.seats.habit[habits] = COUNTER
            elif late:
                hall.seats.remembers[seats] = rng.random() < (0.72 if players == 2 else 0.6)
            else:
                hall.seats.remembers[seats] = players == 2 or rng.random() < 0.88
