"""A batch of simulated tables, where networks and habits play a round at every table at once."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicecup.game.bidding import Bidding
from dicecup.game.round import MEMORY
from dicecup.network import features
from dicecup.network.columns import FaceRow, GuessRow, TableRow
from dicecup.network.layers import HOLDINGS, holding_logits
from dicecup.network.menu import ACTIONS
from dicecup.network.position import Floats
from dicecup.network.priors import tails_of
from dicecup.network.reads import PROFILE, READS
from dicecup.simulator.tables import make_tables
from dicecup.training import kernels
from dicecup.training.habits import HABIT

Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

_CHUNK = 768  # observations: few enough to stay in the processor's cache


class Seats(NamedTuple):
    """Arrays with a row for every seat in the batch, table after table."""

    first: Ints  # [table]: its first seat
    rules: Floats  # [table]
    tails: Floats
    cup_logits: Floats  # the logits of what its cup adds, before any bid
    actor: Ints  # the number of the actor that plays it, or BY_HABIT
    habit: NDArray[Any]
    remembers: Flags
    stats: Floats  # its reads in this round
    memory: Floats  # [round, seat]: its reads in the latest rounds
    total: NDArray[np.float64]  # `memory`, summed over the rounds
    profile: Floats


class Observations(NamedTuple):
    """Arrays with a row for each time that a network is asked."""

    seat: Ints
    table: Floats
    faces: Floats
    prior: Floats
    sensible: Flags
    true: Flags  # whether each action's event is true; a label, as is `holding`
    guess: Floats
    cup_logits: Floats
    holding: Ints

    @classmethod
    def empty(cls, rows: int) -> "Observations":
        def floats(*shape: int) -> Floats:
            return np.empty((rows, *shape), np.float32)

        return cls(
            np.empty(rows, np.int64),
            floats(TableRow.WIDTH),
            floats(6, FaceRow.WIDTH),
            floats(ACTIONS),
            np.empty((rows, ACTIONS), np.bool_),
            np.empty((rows, ACTIONS), np.bool_),
            floats(GuessRow.WIDTH),
            floats(2, HOLDINGS),
            np.empty((rows, 2), np.int64),
        )


Actor: TypeAlias = Callable[[Observations], Ints]  # returns an action for each row


def sample(chances: Floats, rng: np.random.Generator) -> Ints:
    """Draw one action for each row of `chances`."""
    sums = chances.cumsum(1, dtype=np.float64)
    drawn: Ints = (sums > rng.random((len(sums), 1)) * sums[:, -1:]).argmax(1)
    return drawn


class Batch:
    def __init__(self, openings: Sequence[Bidding], rng: np.random.Generator) -> None:
        """Each table keeps the rules and the cups' sizes of its opening."""
        self.tables, self.rng, self.rounds = make_tables(openings), rng, 0
        self.players: Ints = self.tables.states["players"].astype(np.int64)
        self.table_of = np.repeat(np.arange(len(openings)), self.players)
        self.unit = np.array([features.margin_unit(o.rules) for o in openings], np.float32)
        everyone = [(opening, seat) for opening in openings for seat in range(len(opening.dice))]
        count = len(everyone)
        self.seats = Seats(
            self.players.cumsum() - self.players,
            np.array([features.encode_rules(o.rules, o.palifico) for o in openings], np.float32),
            np.array([tails_of(*seat) for seat in everyone], np.float32),
            np.array([holding_logits(o.rules, o.dice[seat]) for o, seat in everyone]),
            np.zeros(count, np.int64),
            np.zeros(count, HABIT),
            np.zeros(count, np.bool_),
            np.zeros((count, READS, 2), np.float32),
            np.zeros((MEMORY, count, READS, 2), np.float32),
            np.zeros((count, READS, 2)),
            np.zeros((count, PROFILE), np.float32),
        )

    def forget(self, seats: Flags) -> None:
        self.seats.memory[:, seats] = 0
        self.seats.total[seats] = 0

    def deal(self) -> None:
        kernels.deal(self.tables, self.seats, self.rng)

    def observe(self, tables: Ints, seats: Ints) -> Observations:
        """Return what one seat sees at each of these tables. `seats` count from 0 at each table."""
        rows = Observations.empty(len(tables))
        kernels.observe(self.tables, self.seats, tables, seats, rows, self.rng)
        return rows

    def play(self, actors: Sequence[Actor], onlookers: float = 0) -> tuple[Floats, Floats]:
        """Play the dealt round out. Return each seat's margin, and 1 if it took no penalty.

        At a share `onlookers` of the decisions, another seat is also shown the table, with
        nothing to call, so that the network learns what waiting is worth.
        """
        tables = np.arange(len(self.players))
        actions = np.full(len(tables), -1)
        while len(tables):
            tables, seats = kernels.advance(self.tables, self.seats, tables, actions, self.rng)
            watched = np.flatnonzero(self.rng.random(len(tables)) < onlookers)
            sizes = self.players[tables[watched]]
            shown = np.append(tables, tables[watched])
            seats = np.append(seats, (seats[watched] + self.rng.integers(1, sizes)) % sizes)
            asked, actions = self.seats.actor[self.seats.first[shown] + seats], np.empty_like(shown)
            for number, actor in enumerate(actors):
                its = np.flatnonzero(asked == number)
                for start in range(0, len(its), _CHUNK):
                    some = its[start : start + _CHUNK]
                    actions[some] = actor(self.observe(shown[some], seats[some]))
        margins, won = np.empty((2, len(self.table_of)), np.float32)
        kernels.settle(self.tables, self.seats, self.rounds % MEMORY, margins, won)
        self.rounds += 1
        return margins, won
