"""A strategy or an analyst as plain data, which the app can list without running its code."""

import inspect
import os
import sys
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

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
            tuple(_anchored(option, thinker) for option in thinker.options),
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
                values[option.name] = _found(text) if option.is_file else option.read(text)
            except InputError:
                if strict:
                    raise
        return values

    def without_foreign_files(
        self, texts: Mapping[str, str], chosen_here: Collection[str]
    ) -> dict[str, str]:
        """Those options, less any file that this computer's user hasn't chosen."""
        files = {option.name.lower() for option in self.options if option.is_file}
        return {
            name: text
            for name, text in texts.items()
            if name.lower() not in files or text in chosen_here
        }


def _found(text: str) -> str:
    """In full, since the strategy may run in another folder."""
    if text and not os.path.isfile(text):  # noqa: PTH113 - pathlib raises for too long a name
        raise InputError(f"there is no file {shorten(text, 200)}")
    return text and str(Path(text).absolute())


def _anchored(option: Option, thinker: type[Thinker]) -> Option:
    """A file's default lies beside the code that declares it."""
    code = getattr(sys.modules.get(thinker.__module__), "__file__", None)
    if not (option.is_file and option.default and code):
        return option
    return replace(option, default=str(Path(code).parent / str(option.default)))
