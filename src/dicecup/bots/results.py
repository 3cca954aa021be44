"""A bot's results over many deals, with confidence intervals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from typing import NamedTuple

from dicecup.game.round import Round

_Z = 1.96  # a 95% interval


class Totals(NamedTuple):
    """What one bot played, lost and won."""

    rounds: int = 0
    lost: int = 0
    penalties: int = 0
    margin: float = 0.0
    games: int = 0
    won: float = 0.0  # a shared first place counts in part

    @classmethod
    def of(cls, round_: Round, seat: int) -> "Totals":
        outcome = round_.outcome
        assert outcome is not None
        taken = outcome.penalties[seat]
        return cls(int(outcome.dice[seat] > 0), int(taken > 0), taken, outcome.margins[seat])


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
    games: int
    games_won: float

    @classmethod
    def of(cls, name: str, deals: Sequence[Totals]) -> "BotResult":
        """Sum up a bot's deals. Variance is between deals, since one deal's rounds are related."""
        whole, rounds = add_totals(deals), [deal.rounds for deal in deals]
        rate, margin = whole.lost / whole.rounds, whole.margin / whole.rounds
        variance = _variance([deal.lost for deal in deals], rounds)
        size = rate * (1 - rate) / variance if variance else len(deals)
        half = _Z * sqrt(_variance([deal.margin for deal in deals], rounds))
        return cls(
            name, whole.rounds, whole.lost, _wilson_interval(rate, size), whole.penalties,
            margin, (margin - half, margin + half) if len(deals) > 1 else None,
            whole.games, whole.won,
        )  # fmt: skip

    @property
    def loss_rate(self) -> float:
        return self.lost / self.rounds


def _variance(amounts: Sequence[float], rounds: Sequence[int]) -> float:
    """Return the variance of the mean amount per round, from each deal's amount and rounds."""
    deals, amount, played = len(rounds), fsum(amounts), sum(rounds)
    squares = fsum((x * played - amount * n) ** 2 for x, n in zip(amounts, rounds, strict=True))
    return squares * deals / (deals - 1) / played**4 if deals > 1 else 0.0


def _wilson_interval(rate: float, size: float) -> tuple[float, float]:
    centre = (rate * size + _Z**2 / 2) / (size + _Z**2)
    half = _Z * sqrt(rate * (1 - rate) * size + _Z**2 / 4) / (size + _Z**2)
    return max(centre - half, 0.0), min(centre + half, 1.0)
