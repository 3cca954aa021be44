"""What each legal call is worth against strong play, which does not depend on earlier rounds."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from dicecup.book import library
from dicecup.book.duel import Row
from dicecup.coach.beliefs import Beliefs
from dicecup.coach.solved import consult
from dicecup.coach.strong import strong_mix
from dicecup.game import stakes
from dicecup.game.bidding import Bidding
from dicecup.game.calls import FACES, Bid, Call, Challenge, Exact
from dicecup.game.round import View
from dicecup.network.appraisal import Evaluation, appraise
from dicecup.odds.chances import chance_true, held

Source: TypeAlias = Literal["book", "expert"]  # "expert" is the network
Mix: TypeAlias = tuple[tuple[Call, float], ...]  # calls and their shares, commonest first

_FAR_BETTER = 0.12  # of the swing
_SURE = 0.99
_DIGITS = 4
_LEAST = 10**-_DIGITS


@dataclass(frozen=True, slots=True)
class Advice:
    call: Call
    win_chance: float  # of taking no penalty
    expected_penalty: float  # the chance of losing, times the stake; a stake not yet named is 1
    source: Source
    margin: float  # the others' mean penalty less one's own, over the stakes likely to be named


class Price(NamedTuple):
    win_chance: float
    margin: float


def advise(view: View) -> tuple[Advice, ...]:
    """Return advice on each call that the seat may make, on or off turn, the hinted one first."""
    return Analysis(view).advice


class Analysis:
    """How strong play mixes its calls, and each legal call's price against strong play.

    A price is an expected margin and a winning chance. It comes from a book as far as the bids fit
    one, and otherwise from the network.
    """

    def __init__(self, view: View) -> None:
        self.view = view = replace(view, past=())
        self._in_play = bool(view.hand) and view.turn is not None  # or the network cannot be asked
        self.book = library.find(view.bidding) if view.turn == view.seat else None
        self._by_book = consult(self.book, view) if self.book else None
        # The chance that the opponent plays by the book, which is the book's weight in each figure.
        self.trust = self._by_book.trust if self._by_book else 0.0
        self.source: Source = "book" if self.book else "expert"
        calls = view.legal_calls()
        bids = [call for call in calls if isinstance(call, Bid)]
        others = list(map(self._advise_non_bid, calls[len(bids) :]))
        # The network seldom passes up a sure challenge in training, so it overrates doing so.
        # No raise may therefore score above such a challenge.
        challenges = (each for each in others if isinstance(each.call, Challenge))
        sure = (each.margin for each in challenges if each.win_chance >= _SURE)
        self._ceiling = max(sure, default=np.inf)
        self.prices = {each.call: each for each in (*self._advise_raises(bids), *others)}
        self.mix = strong_mix(view, self.network) if calls else {}

    @cached_property
    def advice(self) -> tuple[Advice, ...]:
        """Strong play's commonest call, and then the rest by margin, challenges first in a tie."""
        commonest = next(iter(self.mix), None)

        def rank(each: Advice) -> tuple[float, ...]:
            is_challenge = isinstance(each.call, Challenge)
            return each.call == commonest, each.margin, is_challenge, each.win_chance

        return tuple(sorted(self.prices.values(), key=rank, reverse=True))

    @cached_property
    def network(self) -> Evaluation:
        """Hard's evaluation of the view."""
        return appraise(self.view)

    @cached_property
    def _beliefs(self) -> Beliefs:
        return Beliefs(self.network.features)

    @cached_property
    def silence(self) -> Price | None:
        """The winning chance and the margin of saying nothing, for a seat that may cut in."""
        if not self.prices or self.view.turn == self.view.seat:
            return None
        margin, win = self._price(None)
        bounded = self._bounded(np.array(margin), np.array(win)).item()
        return Price(rounded_uncertain(win), rounded(bounded))

    @property
    def best(self) -> Advice | None:
        """Strong play's commonest call, or None where it more often says nothing."""
        silent = 1 - sum(self.mix.values())
        return self.advice[0] if max(self.mix.values(), default=0) > silent else None

    @cached_property
    def better(self) -> Advice | None:
        """A call that is priced far above `best`, and that Hard makes or that is sure to win.

        A book is rough where its tree ends, and Hard in positions that it seldom meets.
        """
        if (best := self.best) is None:
            return None
        hard = self.network.policy
        sound = (each for each in self.prices.values() if each.call in hard or each.win_chance == 1)
        top = max(sound, key=lambda each: each.margin, default=best)
        return top if top.margin - best.margin >= _FAR_BETTER * swing(self.view.bidding) else None

    @property
    def standard(self) -> Advice | None:
        """The call that others are measured against, or None for silence."""
        return self.better or self.best

    @property
    def standard_price(self) -> Price:
        price = self.standard or self.silence
        assert price is not None  # for a seat that has a legal call
        return Price(price.win_chance, price.margin)

    @property
    def shares(self) -> Mix:
        return tuple((call, rounded(share)) for call, share in self.mix.items())

    def chance_true(self, bid: Bid) -> float:
        """Return the chance of the standing bid or a raise, with the bids so far as evidence."""
        view = self.view
        if (plain := chance_true(view, bid)) in (0, 1):
            return float(plain)
        chance = float(plain)
        if self._in_play:
            chance = self._per_cup_chance(bid) if self._per_cup else self.network.chance_true(bid)
        if self._by_book:
            missing, wild = bid.count - held(view, bid), view.bidding.wild_after(bid)
            chance += self.trust * (self._by_book.chance_of(missing, bid.face, wild) - chance)
        return rounded_uncertain(chance)

    def expected_faces(self, seat: int) -> Row:
        """Return how many 1s, 2s, ... 6s another seat is expected to hold."""
        dice = self.view.bidding.dice[seat]
        if not self._in_play:
            return np.full(len(FACES), dice / len(FACES))
        holdings = [self._beliefs.holds(seat, face, False) for face in FACES]
        # Clip to the cup's size, since `five_alike` makes a cup count for more than its dice.
        faces: Row = np.array([each @ np.arange(len(each)).clip(max=dice) for each in holdings])
        faces *= dice / faces.sum()
        if self._by_book:
            faces += self.trust * (self._by_book.cups @ self._by_book.book.duel.faces - faces)
        return faces

    @property
    def _per_cup(self) -> bool:
        """Whether to add up a guess at each cup, so that one bid and several compare fairly.

        The network's direct estimate is better, and only it takes account of a challenge.
        """
        return self.view.rules.serial and not self.view.bidding.challenged

    def _per_cup_chance(self, bid: Bid) -> float:
        return self._beliefs.at_least(bid.count, bid.face, self.view.bidding.wild_after(bid))

    def _price(self, call: Call | None) -> tuple[float, float]:
        """Return the margin and the winning chance of silence, or of a call that is no bid."""
        assert self.view.bid is not None
        bid_chance = None if isinstance(call, Exact) else self.chance_true(self.view.bid)
        return self.network.price(call, bid_chance)

    def _advise_raises(self, bids: list[Bid]) -> list[Advice]:
        if not bids:
            return []
        per_cup = list(map(self._per_cup_chance, bids)) if self._per_cup else None
        figures = self.network.price_raises(bids, per_cup)
        bidding = self.view.bidding
        if self._by_book:
            figures += self.trust * (self._by_book.raises - figures)
        margins, wins = figures
        wins = wins.clip(_LEAST, 1 - _LEAST)  # the others have yet to answer
        margins = self._bounded(margins, wins)
        # Every bid that reverses leaves the same stake.
        turned = bidding.stake_if(bids[-1]) if bids[-1].reverse else 0
        at_stake = [turned if bid.reverse else bidding.stake for bid in bids]
        rows = np.round([wins, (1 - wins) * at_stake, margins], _DIGITS).T.tolist()
        return [
            Advice(bid, win, penalty, self.source, margin)
            for bid, (win, penalty, margin) in zip(bids, rows, strict=True)
        ]

    def _advise_non_bid(self, call: Call) -> Advice:
        view = self.view
        if isinstance(call, Challenge) and call.back > 1:
            win, penalty, margin = _price_serial(view, self._beliefs, call)
            return Advice(call, rounded_chance(win), rounded(penalty), self.source, rounded(margin))
        stake = view.bidding.stake_if(call, view.seat)
        if self._by_book and view.bid:  # where there is a book, a challenge ends the round
            win = 1 - self.chance_true(view.bid)
            margin = stakes.margin((1 - win) * stake, stake, players=2)
        else:
            margin, win = self._price(call)
        win = rounded_chance(win)
        penalty = (1 - win) * stake
        if isinstance(call, Exact) and view.may_regain_die:
            penalty -= win
        return Advice(call, win, rounded(penalty), self.source, rounded(margin))

    def _bounded(self, margins: Row, wins: Row) -> Row:
        """Clip margins to what their winning chances allow, since the two are learnt apart."""
        rules = self.view.rules
        if rules.stake_is_as_named and not (rules.serial or rules.exact):  # one loser a round
            # The expected gain and loss at a stake of 1.
            gain, loss = stakes.margin(0, wins, self.view.bidding.ladder.players), 1 - wins  # type: ignore[arg-type]
            margins = margins.clip(gain - rules.max_stake * loss, rules.max_stake * gain - loss)
        return margins.clip(max=self._ceiling)


def swing(bidding: Bidding) -> float:
    """Return the margin between winning the round and losing it, at a middling stake."""
    players = bidding.ladder.players
    return players / (players - 1) * max((1 + bidding.rules.max_stake) / 2, bidding.stake)


def _price_serial(view: View, beliefs: Beliefs, call: Challenge) -> tuple[float, float, float]:
    """Return the winning chance, expected penalty and margin of a challenge of several bids."""
    ended = view.bidding.play(call, view.seat)  # nobody answers it, so only the cups decide
    taken = given = 0.0
    all_false: dict[tuple[int, bool], float] = {}  # of the bids that count the same dice
    for _, bid, wild in ended.opened():
        way = bid.face, wild and bid.face != 1
        totals = beliefs.totals(*way)
        costs = totals * [
            stakes.penalty(ended.stake, bid.count, found, view.rules.wide_miss)
            for found in range(len(totals))
        ]
        given, taken = given + costs[: bid.count].sum(), taken + costs[bid.count :].sum()
        all_false[way] = min(1 - beliefs.at_least(bid.count, *way), all_false.get(way, 1.0))
    margin = stakes.margin(taken, given + taken, ended.ladder.players)
    return prod(all_false.values()), taken, margin


def rounded(number: float) -> float:
    return round(float(number), _DIGITS) + 0.0  # which turns -0.0 into 0.0


def rounded_uncertain(chance: float) -> float:
    """Round a chance, but never to 0 or 1, which stand for certainty."""
    return rounded(min(max(chance, _LEAST), 1 - _LEAST))


def rounded_chance(chance: float) -> float:
    return float(chance) if chance in (0, 1) else rounded_uncertain(chance)
