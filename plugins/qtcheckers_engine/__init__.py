"""The bundled engine: five levels and an analyst. `docs/engine.md` explains it."""

from qtcheckers import Analyst, Strategy, hookimpl

from .analyst import EngineAnalyst
from .levels import Casual, Club, Expert, Master, Novice


@hookimpl
def qtcheckers_strategies() -> list[type[Strategy]]:
    return [Novice, Casual, Club, Expert, Master]


@hookimpl
def qtcheckers_analysts() -> list[type[Analyst]]:
    return [EngineAnalyst]
