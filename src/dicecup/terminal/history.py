"""One player's games, gathered from saved records."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from dicecup.game.game import Game
from dicecup.game.names import name_key
from dicecup.terminal.saving import find_record
from dicecup.text import record
from dicecup.text.folders import data_folder
from dicecup.text.speakers import Speakers
from dicecup.words import LANGUAGES, Message, Refusal


class OwnGame(NamedTuple):
    path: Path
    game: Game
    seat: int

    @property
    def name(self) -> str:
        return self.game.names[self.seat]


def own_games(paths: Sequence[Path], player: str | None, language: str) -> list[OwnGame]:
    """Return a player's games, oldest first. The default player is whoever played most."""
    games = [found for found in _games(paths, language) if found[1].rounds]
    if not games:
        raise Refusal("no_games_to_study")
    games.sort(key=lambda found: _played_at(*found))
    if player is None:
        everyone = [seated for _, game in games for seated in game.players]
        people = [seated for seated in everyone if not seated.bot] or everyone
        [(key, _)] = Counter(player_key(seated.name) for seated in people).most_common(1)
    else:
        names = list(dict.fromkeys(name for _, game in games for name in game.names))
        key = player_key(names[Speakers(names).seat(player)])
    return [
        OwnGame(path, game, seat)
        for path, game in games
        for seat, name in enumerate(game.names)
        if player_key(name) == key
    ]


def last_preset() -> str:
    """Return the game that was last saved here, or Raven if there is none that can be read."""
    try:
        return record.load(find_record(Path("last"))).rules.name
    except Refusal:
        return "raven"


def _games(paths: Sequence[Path], language: str) -> Iterator[tuple[Path, Game]]:
    """Yield each record in `paths`. A bad file in a folder is skipped, with the reason."""
    saved = data_folder() / "games"
    seen: set[str] = set()
    for path in paths or [saved] * saved.is_dir():
        for file in _records_in(path) if path.is_dir() else [path]:
            if (real := os.path.realpath(file)) in seen:  # `resolve` raises on a loop of links
                continue
            seen.add(real)
            try:
                yield file, record.load(file)
            except Refusal as refusal:
                if file == path:
                    raise
                skipped = Message("stats.skipped", reason=refusal.message)
                print(skipped.say(language), file=sys.stderr)


def _records_in(folder: Path) -> list[Path]:
    endings = (".toml", ".toml.txt")  # a phone's share sheet adds ".txt"
    named = (file for file in folder.rglob("*") if file.name.lower().endswith(endings))
    return sorted(file for file in named if file.is_file())


def _played_at(path: Path, game: Game) -> tuple[date, float]:
    changed = path.stat().st_mtime
    return game.date or date.fromtimestamp(changed), changed


def player_key(name: str) -> str:
    """Return a key for a player's name. "You" is the same player in every language."""
    unnamed = {Message("seat.you").say(language) for language in LANGUAGES}
    return "" if name in unnamed else name_key(name)
