"""What the bots that play by rules of thumb have in common."""

from abc import ABC, abstractmethod

from dicecup.bots.base import Policy
from dicecup.game import stakes
from dicecup.game.calls import Accept, Bid, Call, Exact, Surrender
from dicecup.game.round import View
from dicecup.odds.chances import chance_exact, chance_true


class SimpleBot(ABC):
    """A bot that never cuts in or doubles."""

    surrenders = True  # when that costs less than it expects to lose; otherwise it always accepts

    def policy(self, view: View) -> Policy:
        if view.turn != view.seat:
            return {}
        if view.bidding.challenged:
            return {_answer_challenge(view) if self.surrenders else Accept(): 1.0}
        return {Exact(): 1.0} if _exact_is_worth_it(view) else self.bid_or_challenge(view)

    @abstractmethod
    def bid_or_challenge(self, view: View) -> Policy: ...


def lowest_raises(view: View) -> list[Bid]:
    """Return the lowest legal bid on each face, with and without zhai and fei."""
    ladder = view.bidding.ladder
    least = ladder.least_counts(view.bid).items()
    return [Bid(count, *kind) for kind, count in least if count <= ladder.dice_in_play]


def with_count(bid: Bid, count: int) -> Bid:
    return Bid(count, bid.face, bid.zhai, bid.fei)


def one_in(view: View, bid: Bid) -> int:
    """Return 3 if one die in three counts for `bid`, as when ones are wild, and otherwise 6."""
    return 3 if view.bidding.wild_after(bid) and bid.face != 1 else 6


def unseen_dice(view: View) -> int:
    return view.bidding.dice_in_play - len(view.hand)


def _exact_is_worth_it(view: View) -> bool:
    """Where a right exact call costs all the others, return whether it beats every other call."""
    if view.rules.exact_wins != "others_lose" or not view.bid or Exact() not in view.legal_calls():
        return False
    win = max(
        [1 - chance_true(view, view.bid), *(chance_true(view, b) for b in lowest_raises(view))]
    )
    otherwise = stakes.margin(1 - win, 1, view.bidding.ladder.players)  # type: ignore[arg-type]
    return 2 * chance_exact(view, view.bid) - 1 > otherwise


def _answer_challenge(view: View) -> Call:
    assert view.bid is not None
    if Surrender() not in view.legal_calls():
        return Accept()
    bidding, true = view.bidding, chance_true(view, view.bid)
    penalty = bidding.stake * (1 - true if view.seat == bidding.bidder else true)
    # The penalty stays a Fraction, so that a tie is exact.
    margin = stakes.margin(penalty, bidding.stake, bidding.ladder.players)  # type: ignore[arg-type]
    return Surrender() if stakes.surrender_cost(bidding.stake) < -margin else Accept()
