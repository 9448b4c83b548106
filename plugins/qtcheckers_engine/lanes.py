"""Four 64-bit words as one value, so that compiled code works on them with one instruction.

They take `&`, `|`, `^` and `~`, and shifts by a number of bits.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

Lanes = Any

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, 4)
_INDICES = ir.VectorType(ir.IntType(32), 4)


class _LanesType(types.Type):  # type: ignore[misc]
    """How numba knows them."""


_LANES = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _address(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(data, _VECTOR.as_pointer())


def _in_each_lane(builder: Any, word: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), word, _WORD(0))
    return builder.shuffle_vector(first, first, _INDICES(None))


def _define(symbol: Any, instruction: str, right_type: Any) -> None:
    @_intrinsic
    def apply(_typing: Any, _left: Any, _right: Any) -> Any:
        def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            left, right = arguments
            if right_type != _LANES:
                right = _in_each_lane(builder, right)
            return getattr(builder, instruction)(left, right)

        return _LANES(_LANES, right_type), emit

    def choose(left: Any, right: Any) -> Any:
        return (lambda left, right: apply(left, right)) if left == _LANES else None

    overload(symbol, strict=False, jit_options={"forceinline": True})(choose)


@_intrinsic
def _invert(_typing: Any, _lanes: Any) -> Any:
    return _LANES(_LANES), lambda _context, builder, _signature, lanes: builder.not_(lanes[0])


def _choose_invert(lanes: Any) -> Any:
    return (lambda lanes: _invert(lanes)) if lanes == _LANES else None


for _symbol in (operator.and_, operator.iand):
    _define(_symbol, "and_", _LANES)
for _symbol in (operator.or_, operator.ior):
    _define(_symbol, "or_", _LANES)
for _symbol in (operator.xor, operator.ixor):
    _define(_symbol, "xor", _LANES)
_define(operator.lshift, "shl", types.int64)
_define(operator.rshift, "lshr", types.int64)
overload(operator.invert, strict=False, jit_options={"forceinline": True})(_choose_invert)


@_intrinsic
def load(_typing: Any, words: Any) -> Any:
    """The first four words of an array."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, words, arguments[0]), align=8)

    return _LANES(words), emit


@_intrinsic
def store(_typing: Any, words: Any, _lanes: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        builder.store(arguments[1], _address(context, builder, words, arguments[0]), align=8)
        return context.get_dummy_value()

    return types.none(words, _LANES), emit


@_intrinsic
def has_any(_typing: Any, _lanes: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        whole = ir.IntType(256)
        return builder.icmp_unsigned("!=", builder.bitcast(arguments[0], whole), whole(0))

    return types.boolean(_LANES), emit


@_intrinsic
def lowest_bits(_typing: Any, _lanes: Any) -> Any:
    """Each lane with only its lowest set bit."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.and_(arguments[0], builder.sub(_VECTOR(None), arguments[0]))

    return _LANES(_LANES), emit


@_intrinsic
def rotate_right(_typing: Any, _lanes: Any, _places: Any) -> Any:
    """Each lane by its own number of bits."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        lanes, places = arguments
        kind = ir.FunctionType(_VECTOR, [_VECTOR] * 3)
        funnel = cgutils.get_or_insert_function(builder.module, kind, "llvm.fshr.v4i64")
        return builder.call(funnel, [lanes, lanes, places])

    return _LANES(_LANES, _LANES), emit


@_intrinsic
def exchange(_typing: Any, _lanes: Any, _flip: Any) -> Any:
    """Lane `n` gets lane `n ^ flip`."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        lanes, flip = arguments
        for bit in (1, 2):
            swapped = builder.shuffle_vector(lanes, lanes, _INDICES([n ^ bit for n in range(4)]))
            is_set = builder.icmp_unsigned("!=", builder.and_(flip, _WORD(bit)), _WORD(0))
            lanes = builder.select(is_set, swapped, lanes)
        return lanes

    return _LANES(_LANES, types.int64), emit
