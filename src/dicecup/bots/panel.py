"""Seven habits that the network never meets in training, kept for measuring it.

Each is a rule of thumb that a person could follow. Do not tune anything on them.
"""

from abc import abstractmethod

from dicecup.bots.base import Policy
from dicecup.bots.heuristics import SimpleBot, lowest_raises, one_in, unseen_dice, with_count
from dicecup.game.calls import FACES, Bid, Call, Challenge
from dicecup.game.round import View
from dicecup.odds.chances import chance_true, held, proved


class _Habit(SimpleBot):
    surrenders = stakes_high = False

    def bid_or_challenge(self, view: View) -> Policy:
        raises = sorted(lowest_raises(view), key=view.bidding.ladder.height)
        call: Call = Challenge(view.rules.max_stake if self.stakes_high else 1)
        if raises:
            bid = self.bid(view, raises)
            if view.bid is None or proved(view) or not self.doubts(view, view.bid, bid):
                call = bid
        return {call: 1.0}

    @abstractmethod
    def bid(self, view: View, raises: list[Bid]) -> Bid:
        """Choose a bid. `raises` has the lowest bid of each kind, lowest first."""

    def doubts(self, view: View, standing: Bid, instead: Bid) -> bool:
        return _spare(view, standing) < 0


class Jumper(_Habit):
    """Opens without wilds on its worst face, then jumps to all that it can hope for."""

    stakes_high = True

    def bid(self, view: View, raises: list[Bid]) -> Bid:
        if view.bid is None:
            return min(raises, key=lambda bid: (not bid.zhai, held(view, bid)))
        best = max(raises, key=lambda bid: _spare(view, bid))
        count = min(best.count + max(_spare(view, best), 0), view.bidding.dice_in_play)
        return with_count(best, count)

    def doubts(self, view: View, standing: Bid, instead: Bid) -> bool:
        return _spare(view, standing) < 0 and _spare(view, instead) < 0


class Parrot(_Habit):
    """Says one more of whatever was bid."""

    def bid(self, view: View, raises: list[Bid]) -> Bid:
        if view.bid is None:
            return max(raises, key=lambda bid: _spare(view, bid))
        face, zhai = view.bid.face, view.bid.zhai
        return min(raises, key=lambda bid: (bid.face != face, bid.zhai != zhai))


class Loyalist(_Habit):
    """Bids only its longest face, and challenges when that would go too far."""

    stakes_high = True

    def bid(self, view: View, raises: list[Bid]) -> Bid:
        longest = max(reversed(FACES[1:]), key=view.hand.count)
        return min(raises, key=lambda bid: (bid.face != longest, -_spare(view, bid)))

    def doubts(self, view: View, standing: Bid, instead: Bid) -> bool:
        return _spare(view, instead) < 0


class Averager(_Habit):
    """Hardly looks at its cup: it climbs a step at a time, as far as the table's average."""

    def bid(self, view: View, raises: list[Bid]) -> Bid:
        return min(raises, key=lambda bid: one_in(view, bid))

    def doubts(self, view: View, standing: Bid, instead: Bid) -> bool:
        return standing.count > view.bidding.dice_in_play / one_in(view, standing) + 0.5


class Decoy(_Habit):
    """Makes its first bid on the face that it holds least, and its others on the best."""

    stakes_high = True

    def bid(self, view: View, raises: list[Bid]) -> Bid:
        if any(move.seat == view.seat for move in view.moves):
            return max(raises, key=lambda bid: _spare(view, bid))
        return min(raises, key=lambda bid: (one_in(view, bid), view.hand.count(bid.face)))


class Timid(_Habit):
    """Hates to challenge, and does so only when the bid is all but hopeless."""

    def bid(self, view: View, raises: list[Bid]) -> Bid:
        return max(raises, key=lambda bid: chance_true(view, bid))

    def doubts(self, view: View, standing: Bid, instead: Bid) -> bool:
        return chance_true(view, standing) < 0.12


class Spoiler(_Habit):
    """Takes the wilds away as soon as it holds none, if that is nearly safe."""

    def bid(self, view: View, raises: list[Bid]) -> Bid:
        def liking(bid: Bid) -> float:
            spoils = 1 not in view.hand and not view.bidding.wild_after(bid)
            return _spare(view, bid) + 2.5 * spoils

        return max(raises, key=liking)


PANEL = {
    habit.__name__.lower(): habit
    for habit in (Jumper, Parrot, Loyalist, Averager, Decoy, Timid, Spoiler)
}


def _spare(view: View, bid: Bid) -> int:
    """Return how far the bid is under what the seat holds plus the other cups' average."""
    return held(view, bid) + round(unseen_dice(view) / one_in(view, bid)) - bid.count
