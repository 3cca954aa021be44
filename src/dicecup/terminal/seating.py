"""Who sits where at the start of a game in the terminal."""

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from dicecup import bots
from dicecup.bots.referee import Checked
from dicecup.bots.registry import load_any
from dicecup.game.game import Game, Player
from dicecup.game.names import name_key
from dicecup.game.rules import Rules
from dicecup.words import Message, Refusal

DEFAULT_BOT = "expert"
_BUILT_IN = (*bots.NAMES, *bots.LEVELS)


class Seat(NamedTuple):
    name: str  # the person's, or the bot's
    is_bot: bool


def new_game(
    rules: Rules, seats: Sequence[Seat], toss: Random, language: str
) -> tuple[Game, dict[int, bots.Bot]]:
    """The game, and the bot in each seat that has one. A lone seat is given an opponent."""
    seats = list(seats)
    if len(seats) < 2 and all(seat.is_bot for seat in seats):
        seats.insert(0, Seat(Message("seat.you").say(language), is_bot=False))
    if len(seats) < 2:
        seats.append(Seat(DEFAULT_BOT, is_bot=True))
    machines = {n: load_bot(seat.name) for n, seat in enumerate(seats) if seat.is_bot}
    taken = [seat.name for seat in seats if not seat.is_bot]
    players = []
    for seat in seats:
        players.append(bot_player(seat.name, taken, language) if seat.is_bot else Player(seat.name))
        taken.append(players[-1].name)
    return Game.start(rules, players, toss.randrange(len(players))), machines


def load_bot(name: str) -> bots.Bot:
    """A bot that was named at the keyboard, which may be the user's own."""
    if name.lower() in _BUILT_IN:
        return bots.load(name.lower())
    return Checked(name, load_any(name))


def bot_player(bot: str, taken: Iterable[str], language: str) -> Player:
    """A player for `bot`, under a name that nobody has."""
    bot = bots.LEVELS.get(bot.lower(), bot.lower())
    if bot not in bots.NAMES:
        bot = "custom"
    name, keys = Message(f"seat.{bot}").say(language), set(map(name_key, taken))
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return Player(next(name for name in names if name_key(name) not in keys), bot)


def recall_bots(game: Game, stand_ins: Sequence[str]) -> dict[int, bots.Bot]:
    """The bots of a saved game. A record names only built-in ones; `stand_ins` are the others."""
    named = {seat: player.bot for seat, player in enumerate(game.players) if player.bot}
    unknown = [seat for seat, bot in named.items() if bot not in _BUILT_IN]
    if len(stand_ins) > len(unknown):
        raise Refusal("resume_conflict")
    if len(stand_ins) < len(unknown):
        raise Refusal("resume_needs_bot", name=game.names[unknown[len(stand_ins)]])
    named.update(zip(unknown, stand_ins, strict=True))
    return {seat: load_bot(bot) for seat, bot in named.items()}
