"""Three bots with a vice each, to practise against."""

from math import exp

from dicecup.bots.base import Policy
from dicecup.bots.heuristics import SimpleBot, lowest_raises, one_in, with_count
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import View
from dicecup.odds.chances import held, proved, unseen_rolls


class _Sparring(SimpleBot):
    """Challenges a bid that looks false enough, and otherwise makes a raise that looks true."""

    doubt = 0.4  # it challenges below this chance, unless a raise looks likelier than it is false
    credit = 0.0  # extra dice of a face that it grants each other player who has bid it
    bluffs = 0.1  # the share of its raises that are chosen without looking at its cup

    def bid_or_challenge(self, view: View) -> Policy:
        raises = [
            with_count(bid, count)
            for bid in lowest_raises(view)
            for count in range(bid.count, min(bid.count + 1, view.bidding.dice_in_play) + 1)
        ]
        if not raises:
            return {Challenge(): 1.0}
        honest = {bid: self._belief(view, bid) for bid in raises}
        if view.bid is not None and not proved(view):
            true = self._belief(view, view.bid)
            if true < self.doubt or max(honest.values()) < (1 - true) / 2:
                return {Challenge(view.rules.max_stake if true < 0.15 else 1): 1.0}
        blind = {bid: _chance_with(view, bid, len(view.hand) / one_in(view, bid)) for bid in raises}
        policy: dict[Call, float] = dict.fromkeys(raises, 0.0)
        for chances, share in ((honest, 1 - self.bluffs), (blind, self.bluffs)):
            total = sum(exp(15 * chance) for chance in chances.values())
            for bid, chance in chances.items():
                policy[bid] += share * exp(15 * chance) / total
        return policy

    def _belief(self, view: View, bid: Bid) -> float:
        bids = ((seat, call) for seat, call in view.moves if isinstance(call, Bid))
        backers = {seat for seat, call in bids if call.face == bid.face} - {view.seat}
        return _chance_with(view, bid, held(view, bid) + self.credit * len(backers))


class Credulous(_Sparring):
    """Believes that whoever bids a face holds plenty of it."""

    credit = 1.0


class Bluffer(_Sparring):
    """Makes half of its bids without looking, and so expects little of anyone else's."""

    credit = 0.3
    bluffs = 0.5


class Doubter(_Sparring):
    """Challenges any bid that is not clearly likelier true than false."""

    doubt = 0.6


def _chance_with(view: View, bid: Bid, dice: float) -> float:
    """Return the chance of `bid` if the seat's own cup added `dice`, which need not be whole."""
    rolls = (*unseen_rolls(view, bid), 0)
    whole, part = divmod(max(bid.count - dice, 0), 1)
    low, high = (rolls[min(int(whole) + more, len(rolls) - 1)] for more in (0, 1))
    return (low + part * (high - low)) / rolls[0]
