"""Numba's settings, and the SIMD code that it does not generate by itself.

A challenge is worth the same to all cups that hold the same count. So the solver spends its time
summing hundreds of cups into tables of eight numbers, and looking cups up in such tables. Both are
written out here for eight cups at once. Rows are float32, counts int32, and lengths a multiple of
`LANES`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

from dicecup.solver.caching import cached

LANES = 8
LABELS = 128  # more than the most exits, times the counts

_Function = TypeVar("_Function", bound=Callable[..., Any])

_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_FLOATS, _INTS = ir.VectorType(_FLOAT, LANES), ir.VectorType(_INT, LANES)
_FIRST = _INT(0)
_COUNTS = _INTS(list(range(LANES)))
_NOTHING = _FLOATS([0.0] * LANES)
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}


def compiled(function: _Function) -> _Function:
    """Compile a function that allocates nothing, so that slices need no reference counts."""
    return cached(function, **_OPTIONS)


def inlined(function: _Function) -> _Function:
    """Like `compiled`, but inlined, since a real call copies every array's descriptor."""
    return cast(_Function, njit(function, forceinline=True, **_OPTIONS))


def _kernel(write: Callable[..., None]) -> Callable[[Any, Any, Any], None]:
    """Turn a function that emits LLVM code into a function of three arrays or tuples of numbers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def unwrap(kind: Any, value: Any) -> Any:
            if isinstance(kind, types.Array):
                return context.make_array(kind)(context, builder, value)
            return cgutils.unpack_tuple(builder, value)

        write(context, builder, *map(unwrap, signature.args, arguments))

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


def _store(builder: Any, array: Any, start: Any, floats: Any) -> None:
    builder.store(floats, _pointer(builder, array, start, _FLOATS), align=4)


def _pointer(builder: Any, array: Any, start: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(array.data, [start]), vector.as_pointer())


def _llvm(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}")
    return builder.call(function, arguments, fastmath=() if result == _INTS else ("fast",))


def _vector(builder: Any, numbers: list[Any]) -> Any:
    vector = ir.VectorType(numbers[0].type, LANES)(None)
    for lane, number in enumerate(numbers):
        vector = builder.insert_element(vector, number, _INT(lane))
    return vector


def _permute(context: Any, builder: Any, entries: Any, counts: Any) -> Any:
    if "+avx2" in context.codegen().magic_tuple()[2]:
        return _llvm(builder, "x86.avx2.permps", _FLOATS, entries, counts)
    picks = [builder.extract_element(counts, _INT(lane)) for lane in range(LANES)]
    return _vector(builder, [builder.extract_element(entries, pick) for pick in picks])


def _look_up(context: Any, builder: Any, out: Any, table: Any, held: Any, combine: Any) -> None:
    entries = _load(builder, table, _FIRST, _FLOATS)
    with _each_eight(builder, out) as start:
        found = _permute(context, builder, entries, _load(builder, held, start, _INTS))
        _store(builder, out, start, combine(_load(builder, out, start, _FLOATS), found))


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
def sum_at_least(context: Any, builder: Any, at_least: Any, reach: Any, held: Any) -> None:
    """`at_least[count] = reach[held >= count].sum()`."""
    sums = [cgutils.alloca_once_value(builder, _NOTHING) for _ in range(LANES)]
    with _each_eight(builder, reach) as start:
        weights, counts = _load(builder, reach, start, _FLOATS), _load(builder, held, start, _INTS)
        for count, total in enumerate(sums):
            enough = builder.icmp_signed(">=", counts, _INTS([count] * LANES))
            added = builder.select(enough, weights, _NOTHING) if count else weights
            builder.store(builder.fadd(builder.load(total), added), total)
    add_up = "vector.reduce.fadd.v8f32"
    totals = [_llvm(builder, add_up, _FLOAT, _FLOAT(0), builder.load(total)) for total in sums]
    _store(builder, at_least, _FIRST, _vector(builder, totals))


@_kernel
def bidder_wins(context: Any, builder: Any, table: Any, at_least: Any, bid: Any) -> None:
    """Fill `table` with what a challenged bid of `(claim, stake)` pays, by one player's count.

    `table[count] = stake * (2 * at_least[claim - count] - at_least[0])`
    """
    claim, stake = (_vector(builder, [number] * LANES) for number in bid)
    reach = _load(builder, at_least, _FIRST, _FLOATS)
    missing = _llvm(builder, "smax.v8i32", _INTS, builder.sub(claim, _COUNTS), _INTS(None))
    possible = builder.icmp_signed("<", missing, _INTS([LANES] * LANES))
    true = builder.select(possible, _permute(context, builder, reach, missing), _NOTHING)
    mass = builder.shuffle_vector(reach, reach, _INTS(None))
    wins = builder.fsub(builder.fadd(true, true), mass)
    _store(builder, table, _FIRST, builder.fmul(stake, wins))


@_kernel
def add_labels(context: Any, builder: Any, out: Any, table: Any, how: Any) -> None:
    """`out[count] = int(table[count] * scale) * LABELS + first - count`, for `(scale, first)`."""
    scale, first = (_vector(builder, [number] * LANES) for number in how)
    whole = builder.fptosi(builder.fmul(_load(builder, table, _FIRST, _FLOATS), scale), _INTS)
    marked = builder.add(builder.mul(whole, _INTS([LABELS] * LANES)), builder.sub(first, _COUNTS))
    _store(builder, out, _FIRST, builder.sitofp(marked, _FLOATS))
