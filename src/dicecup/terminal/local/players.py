"""Who plays a game in the terminal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

from dicecup import bots
from dicecup.book import library
from dicecup.bots.characters import CAST
from dicecup.bots.referee import load_checked
from dicecup.bots.registry import BUILT_IN
from dicecup.game.game import Game, Player
from dicecup.game.names import name_key
from dicecup.game.rules import Rules
from dicecup.table.model.state import Seat
from dicecup.table.transitions import autoplay
from dicecup.words import Message, Refusal


@dataclass
class Players:
    """Names the bots that are asked for at the keyboard, and keeps the user's own."""

    language: str
    time_limit: float
    rng: Random  # picks the characters
    own_bots: dict[str, bots.Bot] = field(default_factory=dict)  # by their name at the table

    def line_up(self, asked: Sequence[tuple[str, bool]], opponent: str) -> list[Player]:
        """Return the players, and give a lone one an opponent.

        `asked` has each name, and whether it is a bot's.
        """
        asked = list(asked)
        if len(asked) < 2 and all(is_bot for _, is_bot in asked):
            asked.insert(0, (Message("seat.you").say(self.language), False))
        if len(asked) < 2:
            asked.append((opponent, True))
        taken = [name for name, is_bot in asked if not is_bot]
        players = []
        for name, is_bot in asked:
            players.append(self.bot(name, taken) if is_bot else Player(name))
            taken.append(players[-1].name)
        return players

    def bot(self, asked: str, taken: Iterable[str]) -> Player:
        """Return a player for a level or any bot, under a name that nobody has.

        A level is played by a character. A bot asked for by its own name has no temperament.
        """
        built_in = (asked := _spelt(asked)) in BUILT_IN
        bot = bots.LEVELS.get(asked, asked) if built_in else "custom"
        stem, keys = Message(f"seat.{bot}").say(self.language), set(map(name_key, taken))
        free = [each.name for each in CAST.values() if name_key(each.name) not in keys]
        if asked in bots.LEVELS and free:
            return Player(self.rng.choice(free), bot)
        names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        name = next(name for name in names if name_key(name) not in keys)
        if not built_in:
            self.own_bots[name] = load_checked(asked, self.time_limit)
        return Player(name, bot)

    def recall(self, game: Game, asked: Sequence[str]) -> None:
        """Load the user's own bots for a resumed game. `asked` names them in seat order."""
        unknown = [p.name for p in game.players if p.bot and p.bot not in BUILT_IN]
        if len(asked) > len(unknown):
            raise Refusal("resume_conflict")
        if len(asked) < len(unknown):
            raise Refusal("resume_needs_bot", name=unknown[len(asked)])
        for name, bot in zip(unknown, asked, strict=True):
            self.own_bots[name] = load_checked(_spelt(bot), self.time_limit)

    def bot_for(self, seat: Seat) -> bots.Bot:
        return self.own_bots.get(seat.name) or autoplay.bot_for(seat)


def use_book(path: Path | None, rules: Rules) -> None:
    """Make `master` and the coach use a book, which must fit some round of the game."""
    if path is None:
        return
    library.prefer(path)
    if not any(library.file_for(rules, dice) == path for dice in library.cup_pairs(rules)):
        raise library.misfit(library.load(path))


def _spelt(bot: str) -> str:
    return bot.lower() if bot.lower() in BUILT_IN else bot
