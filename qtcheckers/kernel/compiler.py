"""Numba, set up for hot loops: no GIL, no reference counting, and a cache that can be trusted."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from .cache import FunctionCache, prefer_shipped_code

Function = TypeVar("Function", bound=Callable[..., Any])

_KERNEL = Path(__file__).parent
_OPTIONS = {"nogil": True, "error_model": "numpy"}
_UNDOCUMENTED_OPTIONS = {"_nrt": False, "no_cfunc_wrapper": True}  # for speed alone

prefer_shipped_code()
with suppress(Exception):  # numba looks for its extensions once, and fails at any broken package
    numba.core.entrypoints.init_all()
with suppress(AttributeError):
    _known = dir(numba.core.cpu.CPUTargetOptions)
    _OPTIONS |= {name: value for name, value in _UNDOCUMENTED_OPTIONS.items() if name in _known}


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
        try:
            register = numba.core.typeinfer.register_dispatcher
        except AttributeError:
            return cast(Function, numba.njit(**_OPTIONS)(function))
        dispatcher = _dispatcher(function)
        if not numba.config.DISABLE_JIT:
            with register(dispatcher):  # its name isn't bound yet
                dispatcher.compile(numba_type(result)(*map(numba_type, arguments)))
            dispatcher.disable_compile()
        return cast(Function, dispatcher)

    return compile_now


def _dispatcher(function: Callable[..., Any], **options: bool) -> Any:
    source = Path(inspect.getfile(function))
    while source != _KERNEL and (source.parent / "__init__.py").exists():
        source = source.parent
    dispatcher = numba.njit(**_OPTIONS, **options)(function)
    if source.exists():
        dispatcher._cache = FunctionCache(function, source)
    return dispatcher
