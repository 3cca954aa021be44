"""The built-in bots, by name."""

from functools import cache
from importlib import import_module

from dicecup.bots.base import Bot
from dicecup.game.errors import nearest
from dicecup.words import Refusal, excerpt

# Imported on demand: the stronger bots need NumPy, which is slow to load.
_BUILT_IN = {
    "random": "dicecup.bots.random_bot:RandomBot",
    "rookie": "dicecup.bots.rookie:Rookie",
    "odds": "dicecup.bots.odds:Odds",
    "expert": "dicecup.bots.expert:Expert",
    "master": "dicecup.bots.master:Master",
}

NAMES = tuple(_BUILT_IN)
LEVELS = {"easy": "rookie", "medium": "odds", "hard": "expert", "master": "master"}


@cache
def load(name: str) -> Bot:
    """A built-in bot, by its name or its difficulty level."""
    path = _BUILT_IN.get(LEVELS.get(name, name))
    if path is None:
        advice = nearest(name, dict.fromkeys([*NAMES, *LEVELS]))
        raise Refusal("unknown_bot", name=excerpt(name), advice=advice)
    module, _, attribute = path.partition(":")
    bot: Bot = getattr(import_module(module), attribute)()
    return bot
