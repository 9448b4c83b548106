"""The network's two inner loops, as 16-bit vector instructions.

Numba widens small integers, so it can't find these by itself. LLVM maps the vectors to whatever
the processor has, and integer sums come out the same on every machine.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 32  # a hidden layer's width is a multiple of this
FULL_ACTIVATION = 1 << 10  # so a sum may reach ±32 before it wraps; trained ones pass ±10
HEADROOM = 4  # the bits by which a clipped activation can be raised, for a finer product

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
_SHORTS = ir.VectorType(ir.IntType(16), LANES)
_INTS = ir.VectorType(ir.IntType(32), LANES)
_PAIRS = ir.VectorType(ir.IntType(32), LANES // 2)


def _pointers(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Pointers to vectors: into the first two arrays, and to the two rows of the third."""
    first, second, rows = (
        builder.bitcast(
            context.make_array(kind)(context, builder, value).data, _SHORTS.as_pointer()
        )
        for kind, value in zip(signature.args[:3], arguments, strict=False)
    )
    minus, plus, count = arguments[3:]
    return [first, second, *(builder.gep(rows, [builder.mul(n, count)]) for n in (minus, plus))]


def _load(builder: Any, pointer: Any, index: Any) -> Any:
    return builder.load(builder.gep(pointer, [index]), align=2)


def _moved(builder: Any, sums: Any, minus: Any, plus: Any, index: Any) -> Any:
    lifted = builder.sub(_load(builder, sums, index), _load(builder, minus, index))
    return builder.add(lifted, _load(builder, plus, index))


@_intrinsic
def move_sums(
    _typing: Any, result: Any, sums: Any, rows: Any, _minus: Any, _plus: Any, _count: Any
) -> Any:
    """`result = sums - rows[minus] + rows[plus]`, where a row is `count` vectors."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        target, before, lifted, placed = _pointers(context, builder, signature, arguments)
        with cgutils.for_range(builder, arguments[-1]) as loop:
            after = _moved(builder, before, lifted, placed, loop.index)
            builder.store(after, builder.gep(target, [loop.index]), align=2)
        return context.get_dummy_value()

    return types.none(result, sums, rows, *[types.int64] * 3), emit


@_intrinsic
def weigh_sums(
    _typing: Any, output: Any, sums: Any, rows: Any, _minus: Any, _plus: Any, _count: Any
) -> Any:
    """With `a = clip(sums - rows[minus] + rows[plus])`: the total of `(a * output >> 12) * a`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        weights, before, lifted, placed = _pointers(context, builder, signature, arguments)
        total = cgutils.alloca_once_value(builder, _PAIRS(None))
        with cgutils.for_range(builder, arguments[-1]) as loop:
            active = _moved(builder, before, lifted, placed, loop.index)
            for beyond, limit in (("<", _SHORTS(0)), (">", _SHORTS(FULL_ACTIVATION))):
                active = builder.select(builder.icmp_signed(beyond, active, limit), limit, active)
            raised = builder.sext(builder.shl(active, _SHORTS(HEADROOM)), _INTS)
            scaled = builder.mul(raised, builder.sext(_load(builder, weights, loop.index), _INTS))
            high = builder.trunc(builder.lshr(scaled, _INTS(16)), _SHORTS)
            terms = builder.mul(builder.sext(active, _INTS), builder.sext(high, _INTS))
            even, odd = (
                builder.shuffle_vector(terms, terms, _PAIRS(list(range(first, LANES, 2))))
                for first in (0, 1)
            )
            builder.store(builder.add(builder.load(total), builder.add(even, odd)), total)
        add_lanes = cgutils.get_or_insert_function(
            builder.module,
            ir.FunctionType(ir.IntType(32), [_PAIRS]),
            f"llvm.vector.reduce.add.v{LANES // 2}i32",
        )
        return builder.call(add_lanes, [builder.load(total)])

    return types.int32(output, sums, rows, *[types.int64] * 3), emit
