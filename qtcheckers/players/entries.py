"""A strategy or an analyst as plain data, which the app can list without running its code."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass

from ..core.errors import InputError, shorten
from .api import Analyst, Option, OptionValue, Thinker
from .sources import Source


@dataclass(frozen=True)
class Entry:
    """What one strategy or analyst says of itself."""

    source: Source
    name: str
    description: str
    is_analyst: bool
    options: tuple[Option, ...]
    player_counts: tuple[int, ...]
    variants: tuple[str, ...] | None
    is_umpire: bool = False  # it stands for the house rule of the variant of that name

    @staticmethod
    def of_house_rule(source: Source, variant: str) -> "Entry":
        return Entry(source, variant, "", False, (), (), None, is_umpire=True)

    @staticmethod
    def describe(source: Source, thinker: type[Thinker]) -> "Entry":
        return Entry(
            source,
            thinker.name.lower(),
            inspect.cleandoc(thinker.__doc__ or "").partition("\n")[0],
            issubclass(thinker, Analyst),
            tuple(thinker.options),
            tuple(sorted(map(int, thinker.player_counts))),
            None if thinker.variants is None else tuple(str(v).lower() for v in thinker.variants),
        )

    def plays(self, variant: str, players: int) -> bool:
        return players in self.player_counts and (self.variants is None or variant in self.variants)

    def check_plays(self, variant: str, players: int) -> None:
        if not self.plays(variant, players):
            raise InputError(f"{self.name} doesn't play {variant} with {players} players")

    def read_options(self, texts: Mapping[str, str], strict: bool) -> dict[str, OptionValue]:
        """Every option's value. Unless strict, one that no longer fits becomes its default."""
        values = {option.name: option.default for option in self.options}
        declared = {option.name.lower(): option for option in self.options}
        for name, text in texts.items():
            try:
                if not (option := declared.get(name.lower())):
                    known = ", ".join(values) or "none"
                    raise InputError(f"{self.name} has no option {shorten(name)}; it has {known}")
                values[option.name] = option.read(text)
            except InputError:
                if strict:
                    raise
        return values
