"""The public simulator: many tables of one game, stepped together."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dicecup.game.bidding import Bidding, check_players
from dicecup.game.calls import FACES, Call
from dicecup.game.dealing import Cup
from dicecup.game.rules import Rules
from dicecup.simulator.actions import actions_for
from dicecup.simulator.tables import make_tables
from dicecup.words import Refusal

MAX_TABLES = 1_000_000


class Step(NamedTuple):
    """The result of `reset` or `step`, with a row for each table."""

    seats: NDArray[np.int64]  # who is asked next
    observations: NDArray[np.float32]  # what that seat sees
    masks: NDArray[np.bool_]  # its legal actions
    margins: NDArray[np.float32]  # [table, seat]: of the round that this step ended, or zeros
    done: NDArray[np.bool_]  # the round ended, and the table has been dealt a new one


class Simulator:
    """Plays single rounds, each with a random opener. `calls[action]` is an action's call."""

    def __init__(
        self,
        rules: Rules,
        players: int | Sequence[int] = 2,
        tables: int = 4096,
        seed: int | None = None,
        *,
        palifico: bool = False,
    ) -> None:
        """`players` is their number, or the size of each one's cup. Seat 0 opens a palifico."""
        if not find_spec("numba"):
            raise Refusal("simulator_extra")
        if not 1 <= tables <= MAX_TABLES:
            raise Refusal("simulator_tables", limit=MAX_TABLES)
        if isinstance(players, Sequence):
            dice = list(players)
        else:
            check_players(rules, players)
            dice = [rules.dice] * players
        if 0 in dice:
            raise Refusal("simulator_empty_cup")
        from dicecup.simulator import kernels

        opening = Bidding.start(rules, dice, 0, palifico)
        self.rules, self.players, self.tables = rules, len(dice), tables
        self._actions, calls = actions_for(opening)
        self.calls: tuple[Call | None, ...] = calls  # None is staying silent, off turn
        self._kernels, self._rng = kernels, np.random.default_rng(seed)
        self._tables = make_tables([opening] * tables)
        kernels.deal(self._tables, self._rng)

    def reset(self) -> Step:
        """Deal every table a new round."""
        self._kernels.deal(self._tables, self._rng)
        return self._observe(self._blank())

    def step(self, actions: ArrayLike) -> Step:
        """Make one call at each table. If any is illegal, none is made."""
        chosen = np.asarray(actions)
        if chosen.shape != (self.tables,) or chosen.dtype.kind not in "iu":
            raise Refusal("simulator_actions", count=self.tables)
        step = self._blank()
        table = self._kernels.play(
            self._tables, self._actions, chosen.astype(np.int64), step.margins, step.done, self._rng
        )
        if table >= 0:
            raise Refusal("simulator_illegal", action=int(chosen[table]), table=table)
        return self._observe(step)

    def random_actions(self) -> NDArray[np.int64]:
        """Return a legal action for each table, chosen uniformly."""
        actions: NDArray[np.int64] = self._kernels.draw(self._tables, self._actions, self._rng)
        return actions

    def play_random(self) -> NDArray[np.float32]:
        """Finish each table's round with random calls, deal again, and return the margins."""
        margins = np.zeros((self.tables, self.players), np.float32)
        self._kernels.play_out(self._tables, self._actions, margins, self._rng)
        return margins

    def hands(self, table: int) -> tuple[Cup, ...]:
        """Return every cup at a table, for a critic. An observation has only its seat's."""
        faces = self._tables.cups["faces"][self._tables.states["cup"][table, : self.players]]
        return tuple(tuple(np.repeat(FACES, counts).tolist()) for counts in faces)

    def _blank(self) -> Step:
        def rows(dtype: Any, *shape: int) -> Any:
            return np.zeros((self.tables, *shape), dtype)

        observations = rows(np.float32, self._kernels.OBSERVATION)
        masks, margins = rows(np.bool_, len(self.calls)), rows(np.float32, self.players)
        return Step(rows(np.int64), observations, masks, margins, rows(np.bool_))

    def _observe(self, step: Step) -> Step:
        seats, observations, masks, *_ = step
        self._kernels.observe(self._tables, self._actions, seats, observations, masks)
        return step
