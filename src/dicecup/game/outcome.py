"""How a round ended."""

from dataclasses import dataclass
from typing import NamedTuple

from dicecup.game import stakes
from dicecup.game.calls import Bid


@dataclass(frozen=True, slots=True)
class Showdown:
    """The verdict on one opened bid."""

    bid: Bid
    bidder: int
    caller: int  # who challenged, or called exact
    wild: bool  # whether ones were wild for this bid
    count: int  # how many dice counted for it
    loser: int | None  # None after a right exact call
    stake: int  # what the loser takes


class Outcome(NamedTuple):
    """The result of a round. It starts with the fields of the standing bid's `Showdown`."""

    bid: Bid
    bidder: int
    caller: int
    wild: bool
    count: int  # type: ignore[assignment]  # it hides `tuple.count`
    loser: int | None
    stake: int
    dice: tuple[int, ...]  # how many each seat held
    exact: bool
    surrendered: bool  # the loser gave up, whatever the count
    earlier: tuple[Showdown, ...]  # the other bids that were opened, the latest first
    others_lose: bool = False  # it was a right exact call, for which all but the caller pay

    @property
    def showdowns(self) -> tuple[Showdown, ...]:
        """One for each opened bid: the standing one's, then the `earlier` ones."""
        bid, bidder, caller = self.bid, self.bidder, self.caller
        standing = Showdown(bid, bidder, caller, self.wild, self.count, self.loser, self.stake)
        return standing, *self.earlier

    @property
    def winner(self) -> int:
        """Whichever of the standing bid's bidder and caller did not lose."""
        return self.bidder if self.loser == self.caller else self.caller

    @property
    def penalties(self) -> tuple[int, ...]:
        """What each seat takes. A lost round, die or life counts 1."""
        if self.others_lose:
            return tuple(
                int(dice > 0 and seat != self.caller) for seat, dice in enumerate(self.dice)
            )
        penalties = [self.stake * (seat == self.loser) for seat in range(len(self.dice))]
        for showdown in self.earlier:
            assert showdown.loser is not None
            penalties[showdown.loser] += showdown.stake
        return tuple(penalties)

    @property
    def margins(self) -> tuple[float, ...]:
        """For each seat, the mean of the other players' penalties less its own. They sum to 0."""
        penalties = self.penalties
        total, players = sum(penalties), len(self.dice) - self.dice.count(0)
        return tuple(
            stakes.margin(own, total, players) if dice else 0.0
            for own, dice in zip(penalties, self.dice, strict=True)
        )
