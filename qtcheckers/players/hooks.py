"""The hooks that a plugin may implement."""

from collections.abc import Iterable

import pluggy

from ..core.rules import Variant
from .api import Analyst, Strategy

PROJECT = "qtcheckers"  # also the entry-point group

hookimpl = pluggy.HookimplMarker(PROJECT)
_hookspec = pluggy.HookspecMarker(PROJECT)


@_hookspec
def qtcheckers_strategies() -> Iterable[type[Strategy]] | None:
    """Returns Strategy classes. Each seat gets an instance of its own."""


@_hookspec
def qtcheckers_variants() -> Iterable[Variant] | None:
    """Returns Variant values."""


@_hookspec
def qtcheckers_analysts() -> Iterable[type[Analyst]] | None:
    """Returns Analyst classes, which hints and analysis ask."""
