"""One round as a PettingZoo AEC environment."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from dicecup.game.calls import FACES
from dicecup.game.dealing import roll
from dicecup.game.outcome import Outcome
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.rl.encoding import Encoding, Observation


def env(rules: Rules | str = "raven", players: int = 2, render_mode: str | None = None) -> Any:
    """Return a `RoundEnv` that raises if its methods are called out of order."""
    return OrderEnforcingWrapper(RoundEnv(rules, players, render_mode))


class RoundEnv(AECEnv):  # type: ignore[misc]
    """An episode is a round. Its reward is each seat's margin."""

    metadata = {"name": "dicecup_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012
    agent_selection: str

    def __init__(
        self, rules: Rules | str = "raven", players: int = 2, render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}.")
        self.render_mode = render_mode
        self.rules = Rules.preset(rules) if isinstance(rules, str) else rules
        self.encoding = Encoding(self.rules, players)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._cup_size = len(FACES) * self.rules.dice
        actions = len(self.encoding.calls)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self.encoding.size,), np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        state_size = self.encoding.size + (players - 1) * self._cup_size
        self.state_space = spaces.Box(0, 1, (state_size,), np.int8)
        self._rng = Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal a round. `options` may give `dice` (a number a seat), `opener` and `palifico`."""
        if seed is not None:
            self._rng = Random(int(seed))
        options, players = options or {}, len(self.possible_agents)
        dice = list(options.get("dice", [self.rules.dice] * players))
        if len(dice) != players or not all(0 < count <= self.rules.dice for count in dice):
            raise ValueError(f"dice must be {players} numbers from 1 to {self.rules.dice}.")
        opener = options.get("opener", self._rng.randrange(players))
        cups = roll(self.rules, dice, self._rng)
        self.round = Round.start(self.rules, cups, opener, options.get("palifico", False))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask_around()

    def observe(self, agent: str) -> Observation:
        observation = self.encoding.observe(self.round.view(self.possible_agents.index(agent)))
        if agent != self.agent_selection:
            observation["action_mask"][:] = 0
        return observation

    def state(self) -> NDArray[np.int8]:
        """Return seat 0's observation and then the other cups: for a critic, not an agent."""
        first, *others = (self.observe(agent)["observation"] for agent in self.possible_agents)
        return np.concatenate([first, *[seen[: self._cup_size] for seen in others]])

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        seat, calls = self._to_ask[0], self.encoding.calls
        if action is None or not 0 <= action < len(calls):
            raise ValueError(f"An action is a number from 0 to {len(calls) - 1}, not {action!r}.")
        call = calls[action]
        if call is None:
            if seat == self.round.turn:
                raise ValueError("The seat on turn cannot stay silent.")
            del self._to_ask[0]
            self.agent_selection = self.possible_agents[self._to_ask[0]]
            return
        self.round = self.round.play(call, seat)
        if outcome := self.round.outcome:
            self.rewards = dict(zip(self.possible_agents, rewards(outcome), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self._ask_around()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show every cup and every call, which no agent should see."""
        names = self.possible_agents
        cups = zip(names, self.round.hands, strict=True)
        lines = [f"{name} holds {' '.join(map(str, cup))}" for name, cup in cups]
        lines += [f"{names[seat]}: {call}" for seat, call in self.round.moves]
        if self.render_mode == "human":
            print(*lines, sep="\n")
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _ask_around(self) -> None:
        self._to_ask = list(self.round.bidding.callers())
        self.agent_selection = self.possible_agents[self._to_ask[0]]


def rewards(outcome: Outcome) -> tuple[float, ...]:
    """Return each seat's margin. A right exact call wins what a wrong one would have cost."""
    if outcome.loser is not None:
        return outcome.margins
    seats = len(outcome.dice)
    return tuple(1.0 if seat == outcome.caller else -1 / (seats - 1) for seat in range(seats))
