"""A 95% confidence interval for an amount per round, which holds over few samples too."""

from collections.abc import Sequence
from math import fsum, inf, sqrt

_Z = 1.96
# The Cornish-Fisher series for Student's t, in powers of 1 / freedom. The last term makes 12.706.
_T_SERIES = (_Z, 2.372, 2.822, 2.556, 1.590, 1.406)
_UNSEEN = 3  # the rule of three: what no sample has shown could still have been due three times


def half_width(amounts: Sequence[float], rounds: Sequence[int], swing: float) -> float:
    """Return half of the interval, from each independent sample's amount and rounds.

    It is Student's interval, widened as if a few more rounds had gone the other way, since a few
    samples often agree by chance. `swing` is what one such round changes an amount by.
    """
    freedom, played = len(rounds) - 1, sum(rounds)
    if freedom < 1:
        return inf
    mean = fsum(amounts) / played
    squares = fsum((amount - mean * n) ** 2 for amount, n in zip(amounts, rounds, strict=True))
    t = sum(term / freedom**power for power, term in enumerate(_T_SERIES))
    return sqrt(t**2 * squares * (freedom + 1) / freedom + _UNSEEN * (_Z * swing) ** 2) / played
