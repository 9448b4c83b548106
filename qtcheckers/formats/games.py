"""Opens and saves a game in either format."""

from pathlib import Path

from ..core.errors import InputError
from . import cac, native
from .cac_header import MOST_TITLE_LINES
from .disk import read_text, split_lines, write_atomically
from .record import MOST_MOVES, DamagedFile, Record

_MOST_LINES = 2 * MOST_MOVES  # leaves room for changes of rules
_TOO_LONG = f"it has more than the limit of {MOST_MOVES:,} moves"


def open_game(path: Path) -> Record:
    """Goes by the content, whatever the name. An error's message leaves out the file's name."""
    lines = split_lines(read_text(path), _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise InputError(_TOO_LONG)
    for index, line in enumerate(lines[: MOST_TITLE_LINES + 1]):
        if native.HEADER.fullmatch(line.text):
            if sum(line.text[:4].lower() == "move" for line in lines[index:]) > MOST_MOVES:
                raise InputError(_TOO_LONG)
            return native.loads(lines[index:])
    if lines and path.suffix.lower() == native.SUFFIX and not lines[0].text[0].isdigit():
        cause = f"expected 'QtCheckers game version {native.VERSION}'"
        raise DamagedFile(lines[0].number, cause)
    if sum(")" in line.text and line.text[0].isdigit() for line in lines) > MOST_MOVES:
        raise InputError(_TOO_LONG)
    return cac.loads(lines)


def is_cac(path: Path) -> bool:
    return path.suffix.lower() == cac.SUFFIX


def save_game(record: Record, path: Path) -> None:
    """The format follows the suffix."""
    write_atomically(path, (cac if is_cac(path) else native).dumps(record))
