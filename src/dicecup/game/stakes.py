"""The arithmetic of the stake.

These are functions of plain numbers, so that Numba can compile them for the simulator too.
"""


def stake(named: int, bounces: int = 0, cut_in: bool = False, doubles: int = 0) -> int:
    """Return the stake: what the challenger named, plus one a bounce, and then any doubling.

    `cut_in` is for a challenge out of turn, at a table where that doubles the stake.
    """
    return (named + bounces) << (cut_in + doubles)


def may_surrender(stake: int) -> bool:
    """Return whether surrendering would cost less than losing."""
    return stake >= 2


def surrender_cost(stake: int) -> int:
    """Return half the stake, rounded up."""
    return (stake + 1) // 2


def least_near_count(bid: int) -> int:
    """Return the least count that is no wide miss of a bid of `bid` dice: half of it."""
    return (bid + 1) // 2


def penalty(stake: int, bid: int, count: int, wide_miss: bool) -> int:
    """Return what the loser takes when `count` dice are found for a bid of `bid` dice."""
    wide = count < least_near_count(bid) or count > 2 * bid
    return worst_penalty(stake, wide_miss) if wide else stake


def worst_penalty(stake: int, wide_miss: bool) -> int:
    """Return the most that losing one bid can cost: a wide miss doubles the stake."""
    return 2 * stake if wide_miss else stake


def margin(own: float, total: float, players: int) -> float:
    """Return the mean of the others' penalties less one's `own`. `total` is everybody's."""
    return (total - own) / (players - 1) - own
