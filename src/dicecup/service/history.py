"""A table's finished rounds and games. They are kept beside the table, so that it never grows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from dicecup.game.game import Game
from dicecup.game.round import MEMORY, Round
from dicecup.table import Table
from dicecup.table.model.events import Cleared, Corrected, Event, Revealed
from dicecup.words import Refusal


@dataclass(frozen=True)
class History:
    """All of a table's history, or the part that a request reads, or what a change adds to it."""

    rounds: Mapping[tuple[int, int], Round] = field(default_factory=dict)  # by game and number
    games: Mapping[int, Table] = field(default_factory=dict)  # the table as each game left it

    def __or__(self, newer: "History") -> "History":
        if not (newer.rounds or newer.games):
            return self
        return History({**self.rounds, **newer.rounds}, {**self.games, **newer.games})

    def past(self, table: Table, most: int | None = MEMORY) -> tuple[Round, ...]:
        """Return the latest finished rounds of a table's game, oldest first."""
        rounds = {n: self.rounds.get((table.game, n)) for n in round_numbers(table, most)}
        # A stored round may be newer than this copy of the table, if it has just been corrected.
        if rounds and table.sheet and (last := table.sheet.last):
            rounds[last.number] = last.deal.round
        return tuple(round_ for round_ in rounds.values() if round_)

    def only_past(self, table: Table) -> "History":
        """Return the part that `past` reads."""
        wanted = [(table.game, number) for number in round_numbers(table, MEMORY)]
        return History({place: self.rounds[place] for place in wanted if place in self.rounds})

    def game(self, table: Table, number: int | None = None) -> Game:
        """Return a game with its finished rounds; by default the latest that has begun."""
        number = table.latest_game if number is None else number
        if (played := table if number == table.game else self.games.get(number)) is None:
            raise Refusal("no_record")
        return played.as_game(self.past(played, most=None))


def additions(before: Table, events: Iterable[Event]) -> History:
    """Return what a change's events add to the history. A corrected round replaces the old one."""
    rounds, games = {}, {}
    for event in events:
        match event:
            case Revealed(game, number, round_) | Corrected(game, number, round_):
                rounds[game, number] = round_
            case Cleared(game):
                games[game] = before
    return History(rounds, games)


def round_numbers(table: Table, most: int | None = None) -> range:
    """Return the numbers of the finished rounds of a table's game: all, or the latest `most`."""
    numbers = range(1, table.sheet.score.rounds + 1 if table.sheet else 1)
    return numbers[-most:] if most else numbers
