"""What a bot is, and how a call is drawn from its policy."""

from collections.abc import Mapping
from random import Random
from typing import Protocol, TypeAlias

from dicecup.game.calls import Call
from dicecup.game.round import View

Policy: TypeAlias = Mapping[Call, float]


class Bot(Protocol):
    def policy(self, view: View) -> Policy:
        """Return the chance of each call. The same view must always give the same answer.

        Off turn the chances may add up to less than 1: the rest is staying silent.
        """


def choose(bot: Bot, view: View, rng: Random) -> Call | None:
    """Draw the bot's call. None is staying silent, which only happens off turn."""
    policy = bot.policy(view)
    silence = 0.0 if view.turn == view.seat else max(0.0, 1.0 - sum(policy.values()))
    return rng.choices([*policy, None], [*policy.values(), silence])[0]
