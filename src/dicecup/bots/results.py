"""A bot's results over many deals, with confidence intervals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dicecup.bots.intervals import half_width
from dicecup.game.round import Round
from dicecup.game.rules import Rules


class Totals(NamedTuple):
    """What one bot played, lost and won."""

    rounds: int = 0
    lost: int = 0
    penalties: int = 0
    margin: float = 0.0
    opened: int = 0
    won_as_opener: int = 0  # the rounds that it opened, and did not lose
    games: int = 0
    won: float = 0.0  # a shared first place counts in part

    @classmethod
    def of(cls, round_: Round, seat: int) -> "Totals":
        outcome = round_.outcome
        assert outcome is not None
        taken, opened = outcome.penalties[seat], int(round_.bidding.opener == seat)
        played, lost = int(outcome.dice[seat] > 0), int(taken > 0)
        return cls(played, lost, taken, outcome.margins[seat], opened, opened * (1 - lost))


def add_totals(totals: Iterable[Totals]) -> Totals:
    return Totals(*map(sum, zip(*totals, strict=True)))


@dataclass(frozen=True, slots=True)
class BotResult:
    name: str
    rounds: int  # in which it held dice
    lost: int
    interval: tuple[float, float]  # for the share of rounds lost, at 95%
    penalties: int
    margin: float  # per round
    margin_interval: tuple[float, float] | None  # at 95%; one deal gives none
    opened: int
    won_as_opener: int
    games: int
    games_won: float

    @classmethod
    def of(cls, name: str, deals: Sequence[Totals], rules: Rules) -> "BotResult":
        """Sum up a bot's deals. Variance is between deals, since one deal's rounds are related."""
        whole, rounds = add_totals(deals), [deal.rounds for deal in deals]
        margin = whole.margin / whole.rounds
        half = half_width([deal.margin for deal in deals], rounds, swing=2 * rules.max_stake)
        return cls(
            name, whole.rounds, whole.lost, _share([deal.lost for deal in deals], rounds)[1],
            whole.penalties, margin, (margin - half, margin + half) if len(deals) > 1 else None,
            whole.opened, whole.won_as_opener, whole.games, whole.won,
        )  # fmt: skip

    @property
    def loss_rate(self) -> float:
        return self.lost / self.rounds


def opener_wins(bots: Sequence[Sequence[Totals]]) -> tuple[float, tuple[float, float]]:
    """Return the share of rounds that their opener won, and its interval, from each bot's deals."""
    deals = list(map(add_totals, zip(*bots, strict=True)))
    return _share([deal.won_as_opener for deal in deals], [deal.opened for deal in deals])


def _share(counts: Sequence[int], rounds: Sequence[int]) -> tuple[float, tuple[float, float]]:
    share, half = sum(counts) / sum(rounds), half_width(counts, rounds, swing=1)
    return share, (max(share - half, 0.0), min(share + half, 1.0))
