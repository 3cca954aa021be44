"""Who loses over each opened bid, and how much."""

from collections.abc import Sequence

from dicecup.game.calls import Bid, Exact, Move
from dicecup.game.errors import BadDeal
from dicecup.game.outcome import Outcome, Showdown
from dicecup.game.rules import Rules
from dicecup.game.state import PlacedBid, State
from dicecup.game.wager import Wager


def judge(
    rules: Rules,
    dice: tuple[int, ...],
    state: State,
    opened: Sequence[PlacedBid],
    counts: Sequence[int],
) -> Outcome:
    """Return the outcome of a round, given how many dice count for each opened bid."""
    challenge, wager = state.challenge, state.wager
    if challenge is None or state.turn is not None:
        raise BadDeal("round_unfinished")
    standing = _verdict(rules, opened[0], counts[0], challenge, wager)
    earlier: tuple[Showdown, ...] = ()
    if len(opened) > 1:
        pairs = zip(opened[1:], counts[1:], strict=True)
        earlier = tuple(Showdown(*_verdict(rules, *pair, challenge, wager)) for pair in pairs)
    exact = isinstance(challenge.call, Exact)
    return Outcome(*standing, dice, exact, wager.surrendered, earlier)


def _verdict(
    rules: Rules, placed: PlacedBid, count: int, challenge: Move, wager: Wager
) -> tuple[Bid, int, int, bool, int, int | None, int]:
    """Return the fields of one opened bid's `Showdown`."""
    (bidder, bid, wild), (caller, call) = placed, challenge
    loser: int | None = caller if count >= bid.count else bidder
    if isinstance(call, Exact):
        loser = None if count == bid.count else caller
    elif wager.surrendered:  # the bidder answers first, and each double passes the question back
        loser = caller if wager.doubles % 2 else bidder
    return bid, bidder, caller, wild, count, loser, wager.penalty(rules, bid.count, count)
