"""A whole game: its players, its finished rounds and its score."""

import datetime
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from dicecup.game.dealing import roll
from dicecup.game.errors import BadDeal
from dicecup.game.names import clean_name, name_key
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.score import Score

if TYPE_CHECKING:
    from random import Random


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None


class Resignation(NamedTuple):
    seat: int
    after_round: int  # how many rounds had been finished


@dataclass(frozen=True, slots=True)
class Game:
    """A game so far. `deal` a round, play it out, and `add` it to get the game after it."""

    players: tuple[Player, ...]
    score: Score
    rounds: tuple[Round, ...] = ()
    resignations: tuple[Resignation, ...] = ()
    date: datetime.date | None = None  # the day on which it began, where that is known

    @classmethod
    def start(
        cls,
        rules: Rules,
        players: Iterable[Player | str],
        opener: int = 0,
        date: datetime.date | None = None,
    ) -> "Game":
        """Return a game with no rounds played. `opener` is the seat that opens the first."""
        seated: tuple[Player, ...] = ()
        for player in players:
            seated = _seat(seated, player)
        return cls(seated, Score.start(rules, len(seated), opener), date=date)

    @property
    def rules(self) -> Rules:
        return self.score.rules

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def finished(self) -> bool:
        return self.score.finished

    def deal(self, rng: "Random", sitting_out: Collection[int] = ()) -> Round:
        """Roll the next round. For cups of your own, use `game.score.deal(hands)`."""
        return self.score.deal(roll(self.rules, self.score.dice(sitting_out), rng))

    def add(self, round_: Round) -> "Game":
        """Return the game with a finished round scored."""
        due, got = self.score.deal(round_.hands).bidding, round_.bidding
        if (due.rules, due.opener, due.palifico) != (got.rules, got.opener, got.palifico):
            raise BadDeal("foreign_round")
        return replace(self, score=self.score.after(round_), rounds=(*self.rounds, round_))

    def answer_tiebreak(self, answers: Iterable[bool]) -> "Game":
        """Record whether each player wants a tie-breaker. It is played only if both do."""
        return replace(self, score=self.score.answer_tiebreak(list(answers) == [True, True]))

    def join(self, player: Player | str) -> "Game":
        """Seat a newcomer to a tally, from the next round on."""
        return replace(self, players=_seat(self.players, player), score=self.score.join())

    def resign(self, seat: int) -> "Game":
        resignations = (*self.resignations, Resignation(seat, len(self.rounds)))
        return replace(self, score=self.score.resign(seat), resignations=resignations)

    def stop(self) -> "Game":
        """End an open-ended evening."""
        return replace(self, score=self.score.stop())


def _seat(seated: tuple[Player, ...], player: Player | str) -> tuple[Player, ...]:
    """Return `seated` with one more player, whose name must be new to the table."""
    player = Player(player) if isinstance(player, str) else player
    name = clean_name(player.name)
    if any(name_key(name) == name_key(other.name) for other in seated):
        raise BadDeal("name_taken", name=name)
    return (*seated, replace(player, name=name))
