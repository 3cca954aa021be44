"""Arithmetic on rows that hold a number for each cup: loops that the compiler vectorises."""

from typing import Any

import numpy as np

from dicecup.solver.simd import inlined

# Constants are float32 too, or they would widen every sum that they touch.
ZERO, ONE = np.float32(0), np.float32(1)
_NEVER = np.float32(1e-10)  # a cup's reach under this counts as none


@inlined
def fill(row: Any, value: Any) -> None:
    for i in range(len(row)):
        row[i] = value


@inlined
def add(row: Any, other: Any, weight: Any) -> None:
    for i in range(len(row)):
        row[i] += weight * other[i]


@inlined
def add_product(row: Any, first: Any, second: Any) -> None:
    for i in range(len(row)):
        row[i] += first[i] * second[i]


@inlined
def divide(row: Any, above: Any, below: Any) -> None:
    for i in range(len(row)):
        row[i] = above[i] / below[i]


@inlined
def share(reach: Any, per_weight: Any, weights: Any) -> Any:
    """Set `reach` to one move's share of its parent's, and return the sum."""
    mass = ZERO
    for i in range(len(reach)):
        part = per_weight[i] * weights[i]
        reach[i] = part = part if part > _NEVER else ZERO
        mass += part
    return mass


@inlined
def add_trembles(reach: Any, parent: Any, honesty: Any, rate: Any) -> Any:
    """Add the adversary's accidental bids to `reach`, and return their sum."""
    mass = ZERO
    for i in range(len(reach)):
        tremble = rate * parent[i] * honesty[i]
        tremble = tremble if tremble > _NEVER else ZERO
        reach[i] += tremble
        mass += tremble
    return mass


@inlined
def add_regret(regret: Any, value: Any, expected: Any, weight: Any, floor: Any) -> None:
    for i in range(len(regret)):
        regret[i] = max(regret[i] + weight * (value[i] - expected[i]), floor)


@inlined
def list_cups(reach: Any, cups: Any) -> int:
    """Put the cups that have any reach first in `cups`, and return how many there are."""
    count = 0
    for cup in range(len(reach)):
        cups[np.uint64(count)] = cup
        count += reach[cup] > 0
    return count


@inlined
def total_of(row: Any) -> Any:
    total = ZERO
    for i in range(len(row)):
        total += row[i]
    return total


@inlined
def keep_greater(row: Any, other: Any) -> None:
    for i in range(len(row)):
        row[i] = max(row[i], other[i])
