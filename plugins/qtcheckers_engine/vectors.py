"""The networks' inner loops, as 16-bit vector instructions.

Numba widens small integers, so it can't find these by itself. LLVM maps the vectors to whatever
the processor has, and integer sums come out the same on every machine.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .layout import BLOCK, ONE_BITS, SECOND

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
_SHORT, _INT = ir.IntType(16), ir.IntType(32)
_BLOCK = ir.VectorType(_SHORT, BLOCK)
GROUP = 32
_HALF_SHIFT = (16 - ONE_BITS) // 2  # shifted so, a square's upper half is on the same scale


def _data(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """For each argument that is an array, a pointer to its items; else the argument."""
    return [
        context.make_array(kind)(context, builder, value).data
        if isinstance(kind, types.Array)
        else value
        for kind, value in zip(signature.args, arguments, strict=True)
    ]


def _at(builder: Any, pointer: Any, kind: Any, index: Any = None) -> Any:
    pointer = builder.bitcast(pointer, kind.as_pointer())
    return pointer if index is None else builder.gep(pointer, [index])


def _load(builder: Any, pointer: Any, kind: Any, index: Any = None) -> Any:
    return builder.load(_at(builder, pointer, kind, index), align=2)


def _activation(builder: Any, sums: Any) -> Any:
    """Clips to 0 and 1, and squares."""
    shorts, ints = sums.type, ir.VectorType(_INT, sums.type.count)
    for beyond, limit in (("<", shorts(0)), (">", shorts(1 << ONE_BITS))):
        sums = builder.select(builder.icmp_signed(beyond, sums, limit), limit, sums)
    wide = builder.sext(builder.shl(sums, shorts(_HALF_SHIFT)), ints)
    return builder.trunc(builder.lshr(builder.mul(wide, wide), ints(16)), shorts)


def _pair_products(builder: Any, first: Any, second: Any) -> Any:
    """Multiplies lane by lane, and adds neighbours: one instruction on most processors."""
    lanes = first.type.count
    ints = ir.VectorType(_INT, lanes)
    pairs = ir.VectorType(_INT, lanes // 2)
    terms = builder.mul(builder.sext(first, ints), builder.sext(second, ints))
    even, odd = (
        builder.shuffle_vector(terms, terms, pairs(list(range(start, lanes, 2))))
        for start in (0, 1)
    )
    return builder.add(even, odd)


def _reduce(builder: Any, operation: str, ints: Any) -> Any:
    name = f"llvm.vector.reduce.{operation}.v{ints.type.count}i32"
    kind = ir.FunctionType(_INT, [ints.type])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [ints])


def _with_rows(builder: Any, sums: Any, combine: Any, table: Any, numbers: Any, count: Any) -> Any:
    total = cgutils.alloca_once_value(builder, sums)
    with cgutils.for_range(builder, count) as loop:
        row = builder.zext(_load(builder, numbers, _SHORT, loop.index), count.type)
        builder.store(combine(builder.load(total), _load(builder, table, _BLOCK, row)), total)
    return builder.load(total)


@_intrinsic
def add_rows(_typing: Any, result: Any, sums: Any, weights: Any, rows: Any, _count: Any) -> Any:
    """`result = sums + weights[rows[:count]].sum()`, for one block of units."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        after, before, *table_rows = _data(context, builder, signature, arguments)
        total = _with_rows(builder, _load(builder, before, _BLOCK), builder.add, *table_rows)
        builder.store(total, _at(builder, after, _BLOCK), align=2)
        return context.get_dummy_value()

    return types.none(result, sums, weights, rows, types.int64), emit


@_intrinsic
def subtract_rows(_typing: Any, sums: Any, weights: Any, rows: Any, _count: Any) -> Any:
    """`sums -= weights[rows[:count]].sum()`, for one block of units."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        block, *table_rows = _data(context, builder, signature, arguments)
        total = _with_rows(builder, _load(builder, block, _BLOCK), builder.sub, *table_rows)
        builder.store(total, _at(builder, block, _BLOCK), align=2)
        return context.get_dummy_value()

    return types.none(sums, weights, rows, types.int64), emit


@_intrinsic
def activate(_typing: Any, sums: Any) -> Any:
    """Clips and squares one block in place."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (block,) = _data(context, builder, signature, arguments)
        active = _activation(builder, _load(builder, block, _BLOCK))
        builder.store(active, _at(builder, block, _BLOCK), align=2)
        return context.get_dummy_value()

    return types.none(sums), emit


@_intrinsic
def add_second_layer(_typing: Any, totals: Any, block: Any, weights: Any) -> Any:
    """`totals[unit] += block[2 * pair + n] * weights[pair, unit, n]`, over all pairs."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result, active, table = _data(context, builder, signature, arguments)
        ints = ir.VectorType(_INT, SECOND)
        shorts = ir.VectorType(_SHORT, 2 * SECOND)
        total = cgutils.alloca_once_value(builder, _load(builder, result, ints))
        with cgutils.for_range(builder, cgutils.intp_t(BLOCK // 2)) as loop:
            pair = builder.insert_element(
                ints(None), _load(builder, active, _INT, loop.index), _INT(0)
            )
            spread = builder.bitcast(builder.shuffle_vector(pair, pair, ints(None)), shorts)
            terms = _pair_products(builder, spread, _load(builder, table, shorts, loop.index))
            builder.store(builder.add(builder.load(total), terms), total)
        builder.store(builder.load(total), _at(builder, result, ints), align=2)
        return context.get_dummy_value()

    return types.none(totals, block, weights), emit


@_intrinsic
def weigh_moved(_typing: Any, output: Any, sums: Any, weights: Any, _minus: Any, _plus: Any) -> Any:
    """`output · activation(sums - weights[minus] + weights[plus])`, for one block."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        factors, before, table, minus, plus = _data(context, builder, signature, arguments)
        lifted = builder.sub(_load(builder, before, _BLOCK), _load(builder, table, _BLOCK, minus))
        active = _activation(builder, builder.add(lifted, _load(builder, table, _BLOCK, plus)))
        terms = _pair_products(builder, active, _load(builder, factors, _BLOCK))
        return _reduce(builder, "add", terms)

    return types.int32(output, sums, weights, types.int64, types.int64), emit


@_intrinsic
def greatest_below(_typing: Any, values: Any, _groups: Any, _limit: Any) -> Any:
    """The greatest 32-bit value under the limit, in the array's first groups of GROUP."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data, groups, limit = _data(context, builder, signature, arguments)
        ints = ir.VectorType(_INT, GROUP)
        first = builder.insert_element(ints(None), limit, _INT(0))
        limits = builder.shuffle_vector(first, first, ints(None))
        # Less the limit, and without a sign, the values under it are the greatest of all.
        best = cgutils.alloca_once_value(builder, ints(None))
        with cgutils.for_range(builder, groups) as loop:
            gaps = builder.sub(_load(builder, data, ints, loop.index), limits)
            so_far = builder.load(best)
            greater = builder.select(builder.icmp_unsigned(">", gaps, so_far), gaps, so_far)
            builder.store(greater, best)
        return builder.add(_reduce(builder, "umax", builder.load(best)), limit)

    return types.int32(values, types.int64, types.int32), emit


@_intrinsic
def differences(_typing: Any, first: Any, second: Any, _start: Any) -> Any:
    """A bit for each of the 64 bytes from `start` on in which the arrays differ."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        *arrays, start = _data(context, builder, signature, arguments)
        kind = ir.VectorType(ir.IntType(8), 64)
        left, right = (
            builder.load(_at(builder, builder.gep(data, [start]), kind), align=1) for data in arrays
        )
        return builder.bitcast(builder.icmp_unsigned("!=", left, right), ir.IntType(64))

    return types.uint64(first, second, types.int64), emit


@_intrinsic
def lowest_bit(_typing: Any, _word: Any) -> Any:
    """Its index, in a word that isn't zero."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return types.uint64(types.uint64), emit


@_intrinsic
def highest_bit(_typing: Any, _word: Any) -> Any:
    """Its index, in a word that isn't zero."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        (word,) = arguments
        return builder.xor(builder.ctlz(word, cgutils.true_bit), word.type(63))

    return types.uint64(types.uint64), emit
