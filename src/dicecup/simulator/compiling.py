"""Typed decorators for Numba. Importing this lets compiled code call `game.stakes`."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

from dicecup.game import stakes

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile a function on its first call.

    Numba's disk cache is not used: it would miss a change to a function in another file.
    """
    return cast(_Function, njit(function))


def jitable(function: _Function) -> _Function:
    """Let kernels call a function, which stays plain Python for other callers."""
    register_jitable(function)
    return function


for _, _function in getmembers(stakes, isfunction):
    jitable(_function)
