"""Bots by name: the built-in ones, and a user's own."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from dicecup.bots.base import Bot
from dicecup.game.errors import nearest
from dicecup.words import Param, Refusal, excerpt

# Imported on demand: the stronger bots need NumPy, which is slow to load.
_CLASSES = {
    "random": "dicecup.bots.random_bot:RandomBot",
    "rookie": "dicecup.bots.rookie:Rookie",
    "odds": "dicecup.bots.odds:Odds",
    "expert": "dicecup.bots.network_bot:NetworkBot",
    "master": "dicecup.bots.master:Master",
}

_VICES = ("credulous", "bluffer", "doubter")
_PANEL = ("jumper", "parrot", "loyalist", "averager", "decoy", "timid", "spoiler")
_SPARRING = {name: f"dicecup.bots.sparring:{name.title()}" for name in _VICES}
_SPARRING |= {name: f"dicecup.bots.panel:{name.title()}" for name in _PANEL}

NAMES = tuple(_CLASSES)
TIME_LIMIT = 30.0  # seconds for a call
LEVELS = {"easy": "rookie", "medium": "odds", "hard": "expert", "master": "master"}
BUILT_IN = (*NAMES, *LEVELS)


class BotFault(Refusal):
    """A bot failed to load or to play. `bot` is the name that it was asked for by."""

    def __init__(self, code: str, bot: str = "", /, **params: Param) -> None:
        super().__init__(code, name=excerpt(bot, 80), **params)
        self.bot = bot


@cache
def load(name: str) -> Bot:
    """Return a built-in bot, by its name or its level."""
    path = _CLASSES.get(LEVELS.get(name, name))
    if path is None:
        raise _unknown(name)
    module, _, attribute = path.partition(":")
    bot: Bot = getattr(import_module(module), attribute)()
    return bot


def load_any(name: str, time_limit: float = TIME_LIMIT) -> Bot:
    """Load a built-in bot, a sparring partner, `module:Class` or `run:COMMAND`.

    This runs the code that it names, so the name must never come from a network or a file.
    """
    check_name(name)
    if name in BUILT_IN:
        return load(name)
    module, _, attribute = _SPARRING.get(name, name).partition(":")
    try:
        if module == "run":
            from dicecup.bots.program import Program

            return Program(attribute, time_limit)
        if str(Path.cwd()) not in sys.path:
            sys.path.insert(0, str(Path.cwd()))
        bot: Bot = getattr(import_module(module.removesuffix(".py")), attribute)()
    except (Exception, SystemExit) as error:
        raise BotFault("bot_unloadable", name, cause=describe_error(error)) from error
    if not callable(getattr(bot, "policy", None)):
        raise BotFault("bot_without_policy", name)
    return bot


def check_name(name: str) -> None:
    """Refuse a name that could be no bot, without loading anything."""
    if not (name in BUILT_IN or name in _SPARRING or ":" in name):
        raise _unknown(name, *_SPARRING, "module:Class", "run:COMMAND")


def is_class(name: str) -> bool:
    """Return whether a name is a user's Python class, which can bring down its process."""
    return ":" in name and not name.startswith("run:")


def _unknown(name: str, *others: str) -> Refusal:
    advice = nearest(name, dict.fromkeys([*BUILT_IN, *others]))
    return Refusal("unknown_bot", name=excerpt(name), advice=advice)


def describe_error(error: BaseException) -> str:
    return excerpt(f"{type(error).__name__}: {error}", 200)
