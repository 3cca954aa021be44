"""One seat against bots, as a Gymnasium environment."""

from collections.abc import Sequence
from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from dicecup import bots
from dicecup.game import stakes
from dicecup.game.bidding import Bidding
from dicecup.game.rules import Rules
from dicecup.rl.environment import RoundEnv

Array = NDArray[np.int8]

_AGENT = "player_0"


class AgainstBots(gymnasium.Env[Array, np.int64]):
    """The agent has seat 0, and each opponent, a bot or a bot's name, one of the seats after it.

    An episode is a round in which the agent gets to call, and its reward is the agent's margin.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = "raven",
        opponents: Sequence[bots.Bot | str] | str = "odds",
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode is None or 'ansi', not {render_mode!r}.")
        named = [opponents] if isinstance(opponents, str) else opponents
        self.opponents = [bots.load(bot) if isinstance(bot, str) else bot for bot in named]
        self.table = RoundEnv(rules, 1 + len(self.opponents), render_mode)
        self.encoding, self.render_mode = self.table.encoding, render_mode
        self.action_space = spaces.Discrete(len(self.encoding.calls))
        self.observation_space = spaces.Box(0, 1, (self.encoding.size,), np.int8)
        self.state_space = self.table.state_space
        self._mask: Array = np.zeros(len(self.encoding.calls), np.int8)
        self._rng = Random()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Deal a round in which the agent gets to call. `options` are those of `RoundEnv.reset`."""
        super().reset(seed=seed)
        self._rng = Random(int(self.np_random.integers(2**63)))
        for _ in range(1000):
            self.table.reset(self._rng.getrandbits(63), options)
            self._play_opponents()
            if self.table.round.turn is not None:
                return self._observe()
        raise ValueError("These opponents end every such round before the agent can call.")

    def step(self, action: int | np.int64) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """Make a call. An illegal action forfeits the round, at the most that it could cost."""
        if not self._mask.any():
            raise gymnasium.error.ResetNeeded("Call reset to deal a round.")
        if not (0 <= action < len(self._mask) and self._mask[action]):
            observation, _ = self._observe()
            self._mask = np.zeros_like(self._mask)
            info = {"action_mask": self._mask.copy(), "illegal": True}
            return observation, -_worst_loss(self.table.round.bidding), True, False, info
        self.table.step(int(action))
        self._play_opponents()
        observation, info = self._observe()
        return observation, self.table.rewards[_AGENT], self.table.round.turn is None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the legal actions, under the name that sb3-contrib looks for."""
        return self._mask.astype(bool)

    def state(self) -> Array:
        return self.table.state()

    def render(self) -> Any:
        return self.table.render()

    def _observe(self) -> tuple[Array, dict[str, Any]]:
        seen = self.table.observe(_AGENT)
        self._mask = seen["action_mask"]
        return seen["observation"], {"action_mask": self._mask.copy()}

    def _play_opponents(self) -> None:
        table = self.table
        while table.round.turn is not None and table.agent_selection != _AGENT:
            seat = table.possible_agents.index(table.agent_selection)
            call = bots.choose(self.opponents[seat - 1], table.round.view(seat), self._rng)
            legal = None if call is None else table.round.bidding.read(call, seat)
            table.step(self.encoding.action(legal))


def _worst_loss(bidding: Bidding) -> float:
    """Return the most that the round could cost, so that an illegal action never pays."""
    rules = bidding.rules
    bounces = bidding.wager.bounces
    stake = stakes.stake(rules.max_stake, bounces, rules.cut_in_double, rules.max_doubles)
    showdowns = bidding.ladder.players - 1 if rules.serial else 1
    return float(showdowns * stakes.worst_penalty(stake, rules.wide_miss))
