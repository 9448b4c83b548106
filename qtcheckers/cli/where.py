"""The position that a command's flags name."""

from argparse import Namespace
from collections.abc import Sequence

from ..arena.entrants import Entrant, look_up
from ..core.position import Position
from ..core.rules import Variant
from ..core.seating import Side, read_sides


def sides_of(chosen: Namespace) -> list[Side] | None:
    return None if chosen.sides is None else read_sides(chosen.sides)


def where(
    chosen: Namespace, strategies: Sequence[str] = ()
) -> tuple[Position, Variant, list[Entrant]]:
    allowance, sides = getattr(chosen, "allowance", None), sides_of(chosen)
    entrants, variant = look_up(strategies, chosen.variant, chosen.third_party, allowance)
    if chosen.position is not None:
        position = Position.parse(
            chosen.position, variant.rules, partners=chosen.partners, sides=sides
        )
    else:
        players = sorted(sum(sides, ())) if sides else 2
        if chosen.players is not None:
            players = chosen.players
        position = Position.start(players, variant.rules, partners=chosen.partners, sides=sides)
    return position, variant, entrants
