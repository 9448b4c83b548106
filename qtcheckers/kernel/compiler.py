"""Numba, set up for hot loops: no GIL, no reference counting, and a cache that can be trusted."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core import entrypoints
from numba.core.typeinfer import register_dispatcher

from .cache import FunctionCache, prefer_shipped_code

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

prefer_shipped_code()
# Numba looks for its extensions once, and fails if any installed package's list is malformed.
with suppress(TypeError, ValueError):
    entrypoints.init_all()


def jit(function: Function) -> Function:
    """Compiles a function on its first call, and caches it on disk. It can't allocate arrays."""
    return cast(Function, _dispatcher(function))


def inline(function: Function) -> Function:
    """Like `jit`, for a small function that other compiled functions should absorb."""
    return cast(Function, _dispatcher(function, forceinline=True))


def recursive(result: type, *arguments: Any) -> Callable[[Function], Function]:
    """Like `jit`, for a function that calls itself. Compiles at once, for these types.

    Each type is `int`, `bool`, `float`, or a record's dtype. Without them, numba's cache of a
    recursive function crashes the next run.
    """

    def numba_type(kind: Any) -> Any:
        plain = {int: numba.int64, bool: numba.boolean, float: numba.float64}
        return plain[kind] if isinstance(kind, type) else numba.from_dtype(kind)

    def compile_now(function: Function) -> Function:
        dispatcher = _dispatcher(function)
        if not numba.config.DISABLE_JIT:
            with register_dispatcher(dispatcher):  # its name isn't bound yet
                dispatcher.compile(numba_type(result)(*map(numba_type, arguments)))
            dispatcher.disable_compile()
        return cast(Function, dispatcher)

    return compile_now


def _dispatcher(function: Callable[..., Any], **options: bool) -> Any:
    dispatcher = numba.njit(**_OPTIONS, **options)(function)
    dispatcher._cache = FunctionCache(function)
    return dispatcher
