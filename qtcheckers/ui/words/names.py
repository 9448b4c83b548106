"""What people call the variants, the levels and the players. Files keep the identifiers."""

from collections.abc import Iterable, Mapping

from ...core.errors import printable
from ...core.explaining import title_of
from ...core.rules import Variant
from ...core.seating import Side
from ...formats.record import LADDER, LEVELS, Record, Seat
from ...players.catalog import Catalog
from ...players.entries import Entry
from ...players.sources import Origin
from ..look.themes import Look
from ..support.language import mark, tr

_STRATEGIES = {
    "novice": mark("Novice"),
    "casual": mark("Casual"),
    "club": mark("Club player"),
    "expert": mark("Expert"),
    "master": mark("Master"),
    LADDER: mark("Ladder step"),
    "random": mark("Random"),
    "greedy": mark("Greedy"),
    "distance": mark("Distance"),
}


def variant_name(variant: Variant) -> str:
    return variant_title(variant.name, variant.title)


def variant_title(name: str, title: str) -> str:
    return printable(title) if title != name else tr(title_of(name))


def strategy_name(strategy: str, step: str = "") -> str:
    if strategy == LADDER and step:
        return tr("Step {number}", number=step)
    return tr(_STRATEGIES[strategy]) if strategy in _STRATEGIES else strategy


def level_of(seat: Seat) -> str:
    return strategy_name(seat.strategy, seat.step)


def player_name(player: str) -> str:
    """For a computer, as `Seat.player` has it."""
    return strategy_name(*player.split(":"))


def strategy_groups(catalog: Catalog) -> list[list[Entry]]:
    """The levels in order of strength, then the baselines, then other people's."""
    offered = catalog.strategies
    levels = [offered[name] for name in (*LEVELS, LADDER) if name in offered]
    others = [entry for entry in offered.values() if entry not in levels]
    baselines = [entry for entry in others if entry.source.origin is Origin.BUNDLED]
    groups = levels, baselines, [entry for entry in others if entry not in baselines]
    return [group for group in groups if group]


def listed(words: Iterable[str]) -> str:
    *others, last = words
    return tr("{others} and {last}", others=tr(", ").join(others), last=last) if others else last


def side_letter(side: Iterable[int]) -> str:
    """A sits at the bottom of an unturned board, and the others follow clockwise."""
    return "ABC"[min((corner - 3) % 6 for corner in side)]


class Names:
    """Who is who in one game. A person has one name, whatever their colours."""

    def __init__(self, record: Record, look: Look) -> None:
        self._people = record.people
        self._names: Mapping[int, str] = {
            corner: look.name_of(record.seats[person[0]])
            for person in self._people
            for corner in person
        }

    def __getitem__(self, corner: int) -> str:
        return self._names[corner]

    def __contains__(self, corner: object) -> bool:
        return corner in self._names

    def people_in(self, corners: Iterable[int]) -> list[str]:
        wanted = set(corners)
        return [self[person[0]] for person in self._people if person[0] in wanted]

    def side(self, side: Side) -> str:
        return listed(self.people_in(side))

    def team_letter(self, side: Side) -> str:
        """Empty unless several people share the side."""
        if len(self.people_in(side)) < 2:
            return ""
        return side_letter(side)
