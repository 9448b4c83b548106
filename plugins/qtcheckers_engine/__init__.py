"""The bundled engine: a ladder of levels, and an analyst. `docs/engine.md` explains it."""

from qtcheckers import Analyst, Strategy, hookimpl

from .analyst import EngineAnalyst
from .levels import Casual, Club, Expert, Level, Master, Novice


@hookimpl
def qtcheckers_strategies() -> list[type[Strategy]]:
    return [Novice, Casual, Club, Expert, Master, Level]


@hookimpl
def qtcheckers_analysts() -> list[type[Analyst]]:
    return [EngineAnalyst]
