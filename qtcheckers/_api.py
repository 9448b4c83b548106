"""The public names of `qtcheckers`."""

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
    "mirror",
    "neighbours",
    "opposite",
    "rotate",
    "row",
    "tip",
]
