"""Keep Numba's compiled code on disk, for as long as none of its sources changes."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

from dicecup.book import duel

_Function = TypeVar("_Function", bound=Callable[..., Any])

_SOURCES = [*sorted(Path(__file__).parent.glob("*.py")), Path(duel.__file__)]
_CHECKSUM = zlib.crc32(b"".join(path.read_bytes() for path in _SOURCES))


def cached(function: _Function, **options: Any) -> _Function:
    # Numba files the code under this name. By itself it would miss a change in another file.
    function.__qualname__ += f"_{_CHECKSUM:08x}"
    return cast(_Function, njit(function, cache=True, **options))
