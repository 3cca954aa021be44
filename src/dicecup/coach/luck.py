"""What the deal was worth to each seat, before anyone spoke."""

from statistics import fmean

from dicecup.coach.advice import rounded
from dicecup.game.bidding import Bidding
from dicecup.game.calls import Bid
from dicecup.game.round import Round, View
from dicecup.network.appraisal import Evaluation, appraise_all


def luck(round_: Round) -> tuple[float, ...]:
    """Return the winning chance that the deal added for each seat. They sum to 0."""
    players, hands = round_.bidding.ladder.players, round_.hands
    # Each cup is valued as the opener's among cups of its own size, so that only its faces matter.
    views = {
        seat: View(0, hand, Bidding.start(round_.rules, [len(hand)] * players))
        for seat, hand in enumerate(hands)
        if hand
    }
    evaluations = appraise_all(list(views.values()))
    worth = dict(zip(views, map(_win_chance, evaluations), strict=True))
    # What one cup adds to its holder's chance, it takes in equal parts from the others'.
    mean, scale = fmean(worth.values()), players / (players - 1)
    return tuple(rounded(scale * (worth.get(seat, mean) - mean)) for seat in range(len(hands)))


def _win_chance(opener: Evaluation) -> float:
    bids = [call for call in opener.policy if isinstance(call, Bid)]
    return float(opener.price_raises(bids)[1] @ [opener.policy[bid] for bid in bids])
