"""Typed decorators for Numba. Importing this lets compiled code call `game.stakes`."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

from dicecup.game import stakes

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compiled when first called. Numba's disk cache would miss a change to a part in another
    file, so it is not used."""
    return cast(_Function, njit(function))


def part(function: _Function) -> _Function:
    """Plain Python, which a kernel may also call."""
    register_jitable(function)
    return function


for _, _function in getmembers(stakes, isfunction):
    part(_function)
