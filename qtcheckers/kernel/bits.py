"""Single machine instructions that numba has no spelling for."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.extending import intrinsic

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


@_intrinsic
def count_bits(_typing: Any, _word: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.uint64), emit


@_intrinsic
def lowest_bit(_typing: Any, _word: Any) -> Any:
    """The index of the lowest set bit of a word that isn't zero."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, True))

    return types.uint64(types.uint64), emit


@_intrinsic
def rotate_left(_typing: Any, _word: Any, _places: Any) -> Any:
    """Rotates by any number of places; a negative number rotates right."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        word, places = arguments
        kind = word.type
        function_type = type(builder.function.ftype)(kind, [kind] * 3)
        funnel = builder.module.declare_intrinsic("llvm.fshl", [kind], function_type)
        return builder.call(funnel, [word, word, places])

    return types.uint64(types.uint64, types.int64), emit


@_intrinsic
def read_afresh(_typing: Any, array: Any) -> Any:
    """An array's first byte, by a load that the optimiser may not hoist out of a loop."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        data = context.make_array(array)(context, builder, arguments[0]).data
        return builder.load_atomic(data, "monotonic", 1)

    return types.uint8(array), emit
