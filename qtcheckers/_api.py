"""The public names of `qtcheckers`."""

from .core import position
from .core.board import (
    CORNERS,
    HOLES,
    coordinates,
    corner_holes,
    distance,
    hole_at,
    mirror,
    neighbours,
    opposite,
    rotate,
    row,
    tip,
)
from .core.errors import IllegalMove, InputError, Refusal
from .core.move import PASS, Move
from .core.position import Position
from .core.rules import Rules, Variant
from .formats.saved_games import load_game
from .players.api import Analysis, Analyst, HouseRule, Option, Strategy, Turn
from .players.hooks import hookimpl

__all__ = [
    "CORNERS",
    "HOLES",
    "PASS",
    "Analysis",
    "Analyst",
    "HouseRule",
    "IllegalMove",
    "InputError",
    "Move",
    "Option",
    "Position",
    "Refusal",
    "Rules",
    "Strategy",
    "Turn",
    "Variant",
    "coordinates",
    "corner_holes",
    "distance",
    "hole_at",
    "hookimpl",
    "load_game",
    "mirror",
    "neighbours",
    "opposite",
    "rotate",
    "row",
    "tip",
]


def _variant_named(name: str) -> Variant:
    from .players.catalog import catalog_with  # late: it loads the plugins

    return catalog_with(True, (), name).variant(name)


position.find_variant = _variant_named
