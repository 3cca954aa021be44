"""A round's stake, with the calls that raised it."""

from typing import NamedTuple

from dicecup.game import stakes
from dicecup.game.calls import Accept, Call, Double, Surrender
from dicecup.game.rules import Rules


class Wager(NamedTuple):
    """What a round's stake is made of."""

    named: int = 1  # by the challenger
    bounces: int = 0
    cut_in: bool = False  # the challenge came out of turn, at a table where that doubles
    doubles: int = 0
    surrendered: bool = False

    @property
    def stake(self) -> int:
        """The stake as it stands. After a surrender, it is what that costs."""
        stake = stakes.stake(self.named, self.bounces, self.cut_in, self.doubles)
        return stakes.surrender_cost(stake) if self.surrendered else stake

    def answers(self, rules: Rules) -> tuple[Call, ...]:
        """Return the answers to a challenge or a double, or none if one could only accept."""
        answers: list[Call] = []
        if self.doubles < rules.max_doubles:
            answers.append(Double())
        if rules.surrender and stakes.may_surrender(self.stake):
            answers.append(Surrender())
        return (Accept(), *answers) if answers else ()

    def penalty(self, rules: Rules, bid: int, count: int) -> int:
        """Return what the loser takes when `count` dice are found for a bid of `bid` dice."""
        return stakes.penalty(self.stake, bid, count, rules.wide_miss and not self.surrendered)
