"""How a round ended."""

from dataclasses import dataclass

from dicecup.game import stakes
from dicecup.game.calls import Bid


@dataclass(frozen=True, slots=True)
class Showdown:
    """One opened bid, judged by itself."""

    bid: Bid
    bidder: int
    caller: int  # who challenged, or called exact
    wild: bool  # whether ones were wild for this bid
    count: int  # how many dice counted for it
    loser: int | None  # None after a right exact call
    stake: int  # what the loser takes


@dataclass(frozen=True, slots=True)
class Outcome:
    """Its fields tell of the standing bid. `showdowns` and `penalties` cover the whole round."""

    count: int
    loser: int | None
    stake: int
    bid: Bid
    bidder: int
    caller: int
    exact: bool
    dice: tuple[int, ...] = ()  # how many each seat held
    wild: bool = False
    earlier: tuple[Showdown, ...] = ()  # the other bids that were opened, back along the bidders
    surrendered: bool = False  # the loser gave up, whatever the count

    @property
    def showdowns(self) -> tuple[Showdown, ...]:
        """One for each opened bid: the standing one's, then the `earlier` ones."""
        bid, bidder, caller = self.bid, self.bidder, self.caller
        standing = Showdown(bid, bidder, caller, self.wild, self.count, self.loser, self.stake)
        return standing, *self.earlier

    @property
    def winner(self) -> int:
        """The other party to the standing bid."""
        return self.bidder if self.loser == self.caller else self.caller

    @property
    def penalties(self) -> tuple[int, ...]:
        """What each seat takes. A lost round or die counts 1."""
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
