"""What the hidden cups probably hold: the network's reading of the bids, fitted to this table.

The network trains among many kinds of player, so it is slow to believe in any one kind. The open
cups of past rounds show how much its evidence should be scaled up or down for these players.
"""

from functools import cached_property, lru_cache, reduce

import numpy as np

from dicecup.book.duel import Row
from dicecup.game.calls import FACES
from dicecup.game.counting import count_cup
from dicecup.game.round import MEMORY, Round
from dicecup.network.columns import GuessRow
from dicecup.network.features import Features, fill_guess
from dicecup.network.layers import HOLDINGS, holding_logits, shipped
from dicecup.network.position import Floats, position_of, seats_in
from dicecup.network.priors import count_chances
from dicecup.network.reads import PROFILE, profiles
from dicecup.odds.chances import counting_rules

_SCALE_DEVIATION = 0.5  # of the normal prior on the scale, whose mean is 1
_NEWTON_STEPS = 3


class Beliefs:
    def __init__(self, features: Features) -> None:
        self._view, self._features = features.view, features
        self._totals: dict[tuple[int, bool], Row] = {}
        self._tails: dict[tuple[int, bool], list[float]] = {}
        # Only rounds that the players bid themselves, and not aloud, show how they play.
        self.past = tuple(
            round_
            for round_ in features.view.past[-MEMORY:]
            if not round_.aloud and all(by == "hint" for _, by in round_.helped)
        )

    def holds(self, seat: int, face: int, wild: bool) -> Row:
        """Return the chances that another seat's cup adds 0, 1, 2, ... to a bid."""
        view, wild = self._view, wild and face != 1
        prior = count_chances(counting_rules(view.rules), view.bidding.dice[seat], wild)
        likelihoods = self._likelihoods[self._features.seats.index(seat), face - 1, int(wild)]
        chances: Row = prior * likelihoods.take(range(len(prior)), mode="clip")
        return chances / chances.sum()  # type: ignore[no-any-return]

    def totals(self, face: int, wild: bool) -> Row:
        """Return the chances that all the cups together show 0, 1, 2, ..."""
        view, way = self._view, (face, wild and face != 1)
        if way not in self._totals:
            others = (self.holds(seat, *way) for seat in self._features.seats if seat != view.seat)
            own = np.zeros(count_cup(view.rules, view.hand, *way))
            self._totals[way] = np.concatenate([own, reduce(np.convolve, others)])
        return self._totals[way]

    def at_least(self, count: int, face: int, wild: bool) -> float:
        """Return the chance that a bid is true. It is 0 or 1 only if that is certain."""
        if (face, wild) not in self._tails:
            totals = self.totals(face, wild)
            tails = totals[::-1].cumsum()[::-1].clip(max=np.nextafter(1, 0))
            tails[: totals.nonzero()[0][0] + 1] = 1
            self._tails[face, wild] = tails.tolist()
        known = self._tails[face, wild]
        return known[count] if count < len(known) else 0.0

    @cached_property
    def _likelihoods(self) -> Floats:
        """How much likelier the bids make each holding, as [place, face, wild, holding]."""
        features, places = self._features, range(len(self._features.seats))
        rows = [[[0.0] * GuessRow.WIDTH for _ in FACES] for _ in places]
        for place in set(places) - {features.seat}:
            for face, row in enumerate(rows[place]):
                fill_guess(features.position, place, face, features.profiles[place], row)
        others = tuple(seat for seat in features.seats if seat != self._view.seat)
        logits: Floats = _evidence_scale(self.past, others) * _evidence(np.array(rows, np.float32))
        return np.exp(logits)


def _evidence(rows: Floats) -> Floats:
    """Return what the network adds to an unseen cup's logits, as [..., wild, holding]."""
    layer = shipped().layer
    evidence = layer("holdings", np.maximum(layer("cup", rows), 0))
    return evidence.reshape(*rows.shape[:-1], 2, HOLDINGS)


@lru_cache(maxsize=64)
def _evidence_scale(past: tuple[Round, ...], seats: tuple[int, ...]) -> float:
    """Return the factor on the network's evidence that best explains what `seats` really held."""
    if not past:
        return 1.0
    facts, priors, rows = map(np.concatenate, zip(*map(_examples, past), strict=True))
    theirs = np.isin(facts[:, 0], seats)
    (seat, wild, holding), priors, rows = facts[theirs].T, priors[theirs], rows[theirs]
    rows[:, GuessRow.READS :] = np.array(profiles(past, range(max(seats) + 1)))[seat]
    each = np.arange(len(rows))
    evidence, scale = _evidence(rows)[each, wild], 1.0
    for _ in range(_NEWTON_STEPS):
        chances = np.exp(priors + scale * evidence, dtype=np.float64)
        chances /= chances.sum(1, keepdims=True)
        expected = (chances * evidence).sum(1)
        slope = (evidence[each, holding] - expected).sum() - (scale - 1) / _SCALE_DEVIATION**2
        curvature = (chances * evidence**2).sum() - (expected**2).sum() + 1 / _SCALE_DEVIATION**2
        scale = max(scale + float(slope / curvature), 0.0)
    return scale


@lru_cache(maxsize=1024)
def _examples(round_: Round) -> tuple[np.ndarray, Floats, Floats]:
    """Return three arrays, with a row for each bidder and each face that was bid.

    They hold (seat, wild, holding), the prior logits, and the `GuessRow` without a profile.
    """
    *_, (before, _) = round_.replay()
    bidding, seats = before.bidding, seats_in(round_.bidding)
    assert bidding.turn is not None
    position = position_of(bidding, round_.hands, bidding.turn)
    facts, priors, rows = [], [], []
    for place in set(position.bid_seat):
        for way in set(position.bid_way):
            face, wild = divmod(way, 2)
            facts.append((seats[place], wild, min(position.held[place][way], HOLDINGS - 1)))
            priors.append(holding_logits(round_.rules, position.dice[place])[wild])
            rows.append([0.0] * GuessRow.WIDTH)
            fill_guess(position, place, face, [0.0] * PROFILE, rows[-1])
    return np.array(facts), np.array(priors), np.array(rows, np.float32)
