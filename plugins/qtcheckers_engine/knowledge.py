"""Which network judges which game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from qtcheckers import CORNERS, Position, Rules

from .costs import MOVES_A_STEP, detours, plain_costs
from .layout import MOVE, Network, Style, blank_network, load_network

WEIGHTS = Path(__file__).parent / "weights"
LONGEST_DETOUR = 3  # with a longer one, what a network knows of the board misleads it
# Where no network fits, this share of what a player's best next move would save counts already.
FORESIGHT = 0.7

FAMILIES = {
    "short": Rules(),
    "forward": Rules(backward_jumps=False, stop_anywhere=False, target_lock=False),
    "long": Rules(long_jumps=True),
    "fifteen": Rules(home={*range(10), *range(14, 19)}, player_counts={1, 2, 3}),
}
FAMILY_WITH_STYLES = "short"  # in the others, one policy stands for every style


@dataclass(frozen=True, eq=False)
class Knowledge:
    """A network, and for each corner and hole what to add to its value."""

    network: Network
    hole_costs: Any
    foresight: float


@lru_cache(maxsize=64)
def family_of(rules: Rules) -> str | None:
    """The trained rules nearest to these; None for a board that is like none of them."""
    if rules.star_size != FAMILIES["short"].star_size:
        return None
    corners = [
        corner for corner in CORNERS if rules.closed_holes.isdisjoint(rules.target_of(corner))
    ]
    if rules.closed_holes and max(max(detours(rules, c)) for c in corners) > LONGEST_DETOUR:
        return None
    if rules.home != FAMILIES["short"].home:
        return "fifteen" if rules.home == FAMILIES["fifteen"].home else None
    if rules.long_jumps and rules.widest_jump != 0:
        return "long"
    return "short" if rules.backward_jumps else "forward"


def parking_stops_a_rival(rules: Rules) -> bool:
    """Whether a marble that stays at home keeps the player opposite from finishing."""
    return rules.blockers_count and not (rules.swaps or rules.full_target_wins)


@lru_cache(maxsize=64)
def without_parking(rules: Rules) -> Rules:
    """The rules as the engine sees them, so that staying at home never looks like a defence."""
    return replace(rules, blockers_count=False) if parking_stops_a_rival(rules) else rules


def knowledge_at(position: Position, styles: Sequence[Style] = ()) -> Knowledge:
    """Without `styles`, it is for a table of people."""
    rivals = [corner for corner in position.order if corner != position.to_move]
    spoilers = sum(styles[corner] == Style.SPOILER for corner in rivals) if styles else 0
    return knowledge_for(position.rules, len(position.order), 2 * spoilers > len(rivals))


@lru_cache(maxsize=64)
def knowledge_for(rules: Rules, players: int, among_spoilers: bool = False) -> Knowledge:
    family, kind = family_of(rules), "table" if players > 2 else "duel"
    if family == "short" and players == 1:
        kind = "solo"
    # Among spoilers, the network that has known only its own kind plays better.
    if family == FAMILY_WITH_STYLES and players > 2 and not among_spoilers:
        kind = "mixed"
    if family:
        network = _shipped(f"{family}-{kind}")
        costs = MOVES_A_STEP * np.array([detours(rules, corner) for corner in CORNERS])
    else:
        network = blank_network()
        costs = np.array([plain_costs(rules, c) for c in CORNERS])
    return Knowledge(network, np.round(costs * MOVE).astype(np.int32), 0 if family else FORESIGHT)


@cache
def _shipped(name: str) -> Network:
    return load_network(WEIGHTS / f"{name}.npz")
