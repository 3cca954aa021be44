"""The compiler's settings, and two vector loops that it does not find by itself.

A challenge is worth the same to all cups that hold the same count. So the solver spends its time
summing hundreds of cups into tables of eight numbers, and looking cups up in such tables. Both are
written out here for eight cups at once. Rows are float32, counts int32, and lengths whole lanes.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 8

_Function = TypeVar("_Function", bound=Callable[..., Any])

_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_FLOATS, _INTS = ir.VectorType(_FLOAT, LANES), ir.VectorType(_INT, LANES)
_FAST = ("fast",)
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}


def compiled(function: _Function) -> _Function:
    """Compile a function that allocates nothing, so that slices need no reference counts."""
    return cast(_Function, njit(function, cache=True, **_OPTIONS))


def inlined(function: _Function) -> _Function:
    """The same, but written out at each use: a real call copies every array's description."""
    return cast(_Function, njit(function, forceinline=True, **_OPTIONS))


def _kernel(write: Callable[..., None]) -> Callable[[Any, Any, Any], None]:
    """Turn a writer of machine code over three arrays into a function for compiled code."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        arrays = zip(signature.args, arguments, strict=True)
        write(context, builder, *(context.make_array(a)(context, builder, b) for a, b in arrays))

    def declare(typing_context: Any, first: Any, second: Any, third: Any) -> Any:
        return types.void(first, second, third), generate

    declare.__name__ = write.__name__
    return cast(Callable[[Any, Any, Any], None], intrinsic(declare))


@contextmanager
def _each_eight(builder: Any, array: Any) -> Iterator[Any]:
    whole = array.nitems.type
    with cgutils.for_range_slice(builder, whole(0), array.nitems, whole(LANES)) as (start, _):
        yield start


def _load(builder: Any, array: Any, start: Any, vector: Any) -> Any:
    return builder.load(_pointer(builder, array, start, vector), align=4)


def _pointer(builder: Any, array: Any, start: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(array.data, [start]), vector.as_pointer())


def _llvm(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}")
    return builder.call(function, arguments, fastmath=_FAST)


def _look_up(context: Any, builder: Any, out: Any, table: Any, held: Any, combine: Any) -> None:
    entries = _load(builder, table, _INT(0), _FLOATS)
    with _each_eight(builder, out) as start:
        counts = _load(builder, held, start, _INTS)
        if "+avx2" in context.codegen().magic_tuple()[2]:
            found = _llvm(builder, "x86.avx2.permps", _FLOATS, entries, counts)
        else:
            found = entries
            for lane in map(_INT, range(LANES)):
                entry = builder.extract_element(entries, builder.extract_element(counts, lane))
                found = builder.insert_element(found, entry, lane)
        combined = combine(_load(builder, out, start, _FLOATS), found)
        builder.store(combined, _pointer(builder, out, start, _FLOATS), align=4)


@_kernel
def add_looked_up(context: Any, builder: Any, out: Any, table: Any, held: Any) -> None:
    """`out += table[held]`."""
    _look_up(context, builder, out, table, held, builder.fadd)


@_kernel
def max_looked_up(context: Any, builder: Any, out: Any, table: Any, held: Any) -> None:
    """`out = maximum(out, table[held])`."""

    def maximum(old: Any, new: Any) -> Any:
        return _llvm(builder, "maxnum.v8f32", _FLOATS, old, new)

    _look_up(context, builder, out, table, held, maximum)


@_kernel
def tally(context: Any, builder: Any, at_least: Any, reach: Any, held: Any) -> None:
    """`at_least[count] = reach[held >= count].sum()`."""
    nothing = _FLOATS([0.0] * LANES)
    sums = [cgutils.alloca_once_value(builder, nothing) for _ in range(LANES)]
    with _each_eight(builder, reach) as start:
        weights, counts = _load(builder, reach, start, _FLOATS), _load(builder, held, start, _INTS)
        for count, total in enumerate(sums):
            enough = builder.icmp_signed(">=", counts, _INTS([count] * LANES))
            added = builder.select(enough, weights, nothing) if count else weights
            builder.store(builder.fadd(builder.load(total), added), total)
    for count, total in enumerate(sums):
        whole = _llvm(builder, "vector.reduce.fadd.v8f32", _FLOAT, _FLOAT(0), builder.load(total))
        builder.store(whole, builder.gep(at_least.data, [_INT(count)]))
