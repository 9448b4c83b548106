"""Everything that a plugin's compiled function can have read, as one hash.

Numba freezes the values of globals into the code. So the hash covers the function's own code, each
value that it names, and the same for every compiled function that it calls.
"""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from types import CodeType, ModuleType
from typing import Any

import numpy as np
from numba import types
from numba.extending import is_jitted

OWN_PACKAGES = ("qtcheckers", "qtcheckers_baselines", "qtcheckers_engine")
# Their functions change only with a version, which the cache's folder is named for.
_LIBRARIES = ("builtins", "math", "cmath", "operator", "_operator", "random", "numpy", "numba")
_PLAIN = (type(None), bool, int, float, complex, str, bytes, range, slice, type(...))


class Unknowable(Exception):
    """The function reads something whose effect on its code can't be told."""


@dataclass(frozen=True)
class Reads:
    """What one function reads itself."""

    digest: str
    callees: tuple[Any, ...]  # compiled functions


def package_of(value: object) -> str:
    name = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
    return str(name).partition(".")[0]


def reads_of(function: Callable[..., Any]) -> Reads:
    """As things stand now. Raises Unknowable."""
    codes = list(_codes_in(function.__code__))
    texts = (value for code in codes for value in code.co_consts if isinstance(value, str))
    names = sorted({*texts, *(name for code in codes for name in code.co_names)})
    values = {name: function.__globals__[name] for name in names if name in function.__globals__}
    cells = [cell.cell_contents for cell in function.__closure__ or ()]
    reader = _Reader(names)
    facts = reader.describe((*codes, *values.items(), *cells, function.__defaults__))
    return Reads(hashlib.sha256(repr(facts).encode()).hexdigest(), tuple(reader.callees))


def is_plain_type(kind: Any) -> bool:
    """Whether an argument's numba type says all about it. A class or a function has more."""
    if isinstance(kind, types.Tuple | types.UniTuple):
        return all(map(is_plain_type, kind))
    plain = types.Number, types.Boolean, types.NoneType, types.Array, types.Record
    return isinstance(kind, plain)


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_in(constant)


class _Reader:
    """Owns the compiled functions and the modules that it has met."""

    def __init__(self, names: list[str]) -> None:
        self.callees: list[Any] = []
        self._names, self._modules = names, set[str]()

    def describe(self, value: Any) -> object:
        if type(value) in _PLAIN:
            return repr(value)
        if type(value) is tuple:
            return [self.describe(item) for item in value]
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return value._fields, self.describe(tuple(value))
        if isinstance(value, frozenset):
            return sorted(repr(self.describe(item)) for item in value)
        if isinstance(value, CodeType):
            return value.co_code, value.co_names, value.co_varnames, self.describe(value.co_consts)
        if isinstance(value, np.ndarray | np.generic) and not value.dtype.hasobject:
            return repr(value.dtype), value.shape, hashlib.sha256(value.tobytes()).digest()
        if isinstance(value, np.dtype | np.ufunc):
            return repr(value)
        if isinstance(value, Enum):
            return repr(value), self.describe(value.value)
        if isinstance(value, type) and issubclass(value, Enum):
            return [self.describe(member) for member in value]
        if isinstance(value, ModuleType):
            return self._describe_module(value)
        if is_jitted(value):
            self.callees.append(value)
            return value.__module__, value.__qualname__
        if callable(value) and package_of(value) in _LIBRARIES:
            return value.__module__, getattr(value, "__qualname__", None) or repr(value)
        raise Unknowable

    def _describe_module(self, module: ModuleType) -> object:
        """By those of its attributes that the function could name."""
        if module.__name__ in self._modules:
            return module.__name__
        self._modules.add(module.__name__)
        is_library, attributes = package_of(module) in _LIBRARIES, vars(module)
        if "__getattr__" in attributes and not (is_library or package_of(module) in OWN_PACKAGES):
            raise Unknowable
        found = [(name, attributes[name]) for name in self._names if name in attributes]
        found = [pair for pair in found if not (is_library and callable(pair[1]))]
        return module.__name__, self.describe(tuple(found))
