"""What people call the variants, the levels and the players. Files keep the identifiers."""

from collections.abc import Iterable, Mapping

from ...core.errors import printable
from ...core.explaining import TITLES, title_of
from ...core.rules import Variant
from ...core.seating import Side
from ...formats.record import LADDER, LEVELS, Record, Seat
from ...library.ladder import ladder
from ...players.catalog import Catalog
from ...players.entries import Entry
from ...players.sources import Origin
from ..look.themes import Look
from ..support.language import mark, tr

_STRATEGIES = {
    "novice": mark("Novice"),
    "casual": mark("Casual"),
    "club": mark("Club"),
    "expert": mark("Expert"),
    "master": mark("Master"),
    LADDER: mark("Level"),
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
        return tr("Level {number}", number=step)
    return tr(_STRATEGIES[strategy]) if strategy in _STRATEGIES else strategy


def step_name(step: int) -> str:
    """A named level's name, or else its number."""
    name = next((name for name, own in ladder().levels.items() if own == step), LADDER)
    return strategy_name(name, str(step))


def level_of(seat: Seat) -> str:
    return strategy_name(seat.strategy, seat.step)


def player_name(player: str) -> str:
    """For a computer, as `Seat.player` has it."""
    return strategy_name(*player.split(":"))


def other_strategies(catalog: Catalog) -> tuple[list[Entry], list[Entry]]:
    """Besides the levels: other people's bots, and our baselines."""
    others = [entry for name, entry in catalog.strategies.items() if name not in (*LEVELS, LADDER)]
    baselines = [entry for entry in others if entry.source.origin is Origin.BUNDLED]
    return [entry for entry in others if entry not in baselines], baselines


def is_rare(variant: Variant) -> bool:
    """A bundled one that a family seldom wants."""
    return variant.name in TITLES and variant.name not in ("classic", "super", "junior")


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
