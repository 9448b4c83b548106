"""ChAmiChkrs's Configure.CAC: a setup and eight colours."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import InputError, shorten
from .cac_header import MOST_TITLE_LINES, Header, find_header
from .disk import read_text, split_lines
from .record import DamagedFile

NAME = "Configure.CAC"
DEFAULT_COLOURS = ("#000", "#f00", "#0f0", "#00f", "#fff", "#0ff", "#f0f", "#ff0")


@dataclass(frozen=True)
class Configuration:
    header: Header
    colours: tuple[str, ...]  # the background, three players, the drawing, three players


def find_configuration(folder: Path) -> Configuration | None:
    """Reads the folder's Configure.CAC, in any letter case. Raises InputError if it's broken."""
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            if path.name.lower() == NAME.lower():
                return read_configuration(path)
    return None


def read_configuration(path: Path) -> Configuration:
    try:
        lines = split_lines(read_text(path), 2 * MOST_TITLE_LINES)
        header, rest = find_header(lines)
        if not rest:
            raise DamagedFile(lines[-1].number + 1, "the line of eight colours is missing")
        words = [(line.number, word) for line in rest for word in line.text.split()]
        for number, word in words:
            if not re.fullmatch(r"0?[0-9a-f]{3}", word, re.IGNORECASE):
                raise DamagedFile(number, f"{shorten(word)} is no colour: write 0rgb, as in 0f00")
        if len(words) != len(DEFAULT_COLOURS):
            raise DamagedFile(rest[-1].number, f"there are {len(words)} colours, not 8")
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None
    return Configuration(header, tuple(f"#{word[-3:].lower()}" for _, word in words))
