"""Opens and saves a game in either format."""

from pathlib import Path

from ..core.errors import InputError
from ..core.tree import MOST_MOVES, TOO_LONG
from . import cac, native
from .cac_header import MOST_TITLE_LINES
from .disk import MOST_BYTES, TOO_BIG, read_text, split_lines, write_atomically
from .native.reading import MOST_LINES
from .notices import Notice
from .record import DamagedFile, Record


def open_game(path: Path, notices: list[Notice] | None = None) -> Record:
    """Goes by the content, whatever the name. An error's message leaves out the file's name."""
    lines = split_lines(read_text(path, notices), MOST_LINES + MOST_TITLE_LINES)
    for index, line in enumerate(lines[: MOST_TITLE_LINES + 1]):
        if native.HEADER.fullmatch(line.text):
            titles = (line._replace(text=f"# {line.text.lstrip('# ')}") for line in lines[:index])
            return native.loads([line, *titles, *lines[index + 1 :]])
    if lines and path.suffix.lower() == native.SUFFIX and not lines[0].text[0].isdigit():
        cause = f"expected 'QtCheckers game version {native.VERSION}'"
        raise DamagedFile(lines[0].number, cause)
    if sum(")" in line.text and line.text[0].isdigit() for line in lines) > MOST_MOVES:
        raise InputError(TOO_LONG)
    return cac.loads(lines)


def is_cac(path: Path) -> bool:
    return path.suffix.lower() == cac.SUFFIX


def save_game(record: Record, path: Path) -> None:
    """The format follows the suffix."""
    data = (cac if is_cac(path) else native).dumps(record).encode("utf-8", "backslashreplace")
    if len(data) > MOST_BYTES:  # it could never be opened again
        raise InputError(f"can't write {path}: {TOO_BIG}")
    write_atomically(path, data)
