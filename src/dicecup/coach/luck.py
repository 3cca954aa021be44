"""What the deal was worth to each seat, before anyone spoke."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from dicecup.coach.advice import Price, rounded, rounded_uncertain
from dicecup.game.bidding import Bidding
from dicecup.game.calls import Bid
from dicecup.game.round import Round, View
from dicecup.network.appraisal import Evaluation, appraise_all


class Deal(NamedTuple):
    """Each field has a figure a seat, which is 0 for a seat that is out."""

    luck: tuple[float, ...]  # the winning chance that the cups added; they sum to 0
    cups: tuple[float, ...]  # the same in margin
    chances: tuple[float, ...]  # the winning chance by the seat's own cup alone, were it to open


def value_deal(round_: Round) -> Deal:
    bidding, hands = round_.bidding, round_.hands
    seats = [seat for seat, hand in enumerate(hands) if hand]
    sizes = [len(hands[seat]) for seat in seats]

    def opening(place: int, dice: Sequence[int]) -> View:
        return View(0, hands[seats[place]], Bidding.start(round_.rules, dice))

    # For luck a cup is valued among cups of its own size, so that only its faces matter.
    alike = [opening(place, [size] * len(seats)) for place, size in enumerate(sizes)]
    real = [opening(place, sizes[place:] + sizes[:place]) for place in range(len(seats))]
    views = list(dict.fromkeys(alike + real))
    prices = dict(zip(views, map(_price, appraise_all(views)), strict=True))

    def by_seat(figures: Sequence[float]) -> tuple[float, ...]:
        found = dict(zip(seats, figures, strict=True))
        return tuple(found.get(seat, 0.0) for seat in range(len(bidding.dice)))

    return Deal(
        by_seat(_against_the_rest([prices[view].win_chance for view in alike])),
        by_seat(_against_the_rest([prices[view].margin for view in alike])),
        by_seat([rounded_uncertain(prices[view].win_chance) for view in real]),
    )


def _against_the_rest(worth: list[float]) -> list[float]:
    """What one cup adds for its holder, it takes in equal parts from the others."""
    mean, scale = fmean(worth), len(worth) / (len(worth) - 1)
    return [rounded(scale * (each - mean)) for each in worth]


def _price(opener: Evaluation) -> Price:
    bids = [call for call in opener.policy if isinstance(call, Bid)]
    margin, win = (opener.price_raises(bids) @ [opener.policy[bid] for bid in bids]).tolist()
    return Price(win, margin)
