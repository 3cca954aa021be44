"""Who loses over each opened bid, and how much."""

from collections.abc import Sequence

from dicecup.game.calls import Exact, Move
from dicecup.game.errors import BadDeal
from dicecup.game.outcome import Outcome, Showdown
from dicecup.game.rules import Rules
from dicecup.game.state import Claim, State
from dicecup.game.wager import Wager


def judge(
    rules: Rules,
    dice: tuple[int, ...],
    state: State,
    opened: Sequence[Claim],
    counts: Sequence[int],
) -> Outcome:
    """Return the outcome of a round, given how many dice count for each opened bid."""
    challenge, wager = state.challenge, state.wager
    if challenge is None or state.turn is not None:
        raise BadDeal("round_unfinished")
    caller, earlier = challenge.seat, []
    for index in range(1, len(opened)):
        (bidder, bid, wild), count = opened[index], counts[index]
        loser = _loser(opened[index], count, challenge, wager)
        stake = wager.penalty(rules, bid.count, count)
        earlier.append(Showdown(bid, bidder, caller, wild, count, loser, stake))
    (bidder, bid, wild), count = opened[0], counts[0]
    return Outcome(
        bid,
        bidder,
        caller,
        wild,
        count,
        _loser(opened[0], count, challenge, wager),
        wager.penalty(rules, bid.count, count),
        dice,
        exact=isinstance(challenge.call, Exact),
        surrendered=wager.surrendered,
        earlier=tuple(earlier),
    )


def _loser(claim: Claim, count: int, challenge: Move, wager: Wager) -> int | None:
    caller, call = challenge
    if isinstance(call, Exact):
        return None if count == claim.bid.count else caller
    if wager.surrendered:  # the bidder answers first, and each double passes the question back
        return caller if wager.doubles % 2 else claim.bidder
    return caller if count >= claim.bid.count else claim.bidder
