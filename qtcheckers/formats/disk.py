"""Reads text as people really save it, and writes it all or not at all."""

import errno
import math
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..core.errors import InputError

MOST_BYTES = 5_000_000
TOO_BIG = "it is larger than the limit of 5 MB"
PARTIAL_SUFFIX = ".partial"
PRIVATE = "private"
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2, 0.4)
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that fits is taken
_NOT_ASCII = bytes(range(128, 256))
# No library tells a short name's code page: they take Jörg for Chinese, or 李明 for Western. So
# what isn't Western as Windows-1252 is refused: a word of accents alone, or UTF-8's two-byte form.
_GARBLED = re.compile(
    rb"(?<![A-Za-z\x80-\xff])(?=(?:[\x80-\xa0]*+[\xa1-\xff]){2})[\x80-\xff]++(?![A-Za-z])"
    rb"|[\xc0-\xff]{4}|[\xc3-\xc5][\x80-\xbf]"
)


class Unreadable(InputError):
    """The system won't hand a file over. That says nothing about its content."""


class Line(NamedTuple):
    number: int
    text: str


def read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise InputError("it is not a file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(error.strerror or str(error)) from None
    if len(data) > MOST_BYTES:
        raise InputError(TOO_BIG)
    return _decoded(data)


def _decoded(data: bytes) -> str:
    import charset_normalizer  # late: the window starts without it

    whole = data.rstrip(_NOT_ASCII)  # a file that was cut short may end inside a character
    readings = charset_normalizer.from_bytes(
        whole, steps=1, chunk_size=8, threshold=math.inf, cp_isolation=_ENCODINGS
    )
    fitting = {name for reading in readings for name in reading.could_be_from_charset}
    encoding = next((name for name in _ENCODINGS if name in fitting), None)
    garbled = _GARBLED.search(whole) if encoding in (None, "cp1252") else None
    if garbled or not encoding:
        place = f"line {len(whole[: garbled.end()].splitlines())}" if garbled else "the text"
        raise InputError(f"{place} is in an encoding that can't be told: save the file as UTF-8")
    return data.decode(encoding, "replace").removeprefix("\ufeff")


def split_lines(text: str, most: int) -> list[Line]:
    """The lines that aren't blank, numbered as an editor would. Quits after `most` and one."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")
    lines: list[Line] = []
    number, counted = 1, 0
    for match in re.finditer(r"\S[^\n]*", text):
        number = number + text.count("\n", counted, match.start())
        counted = match.start()
        lines.append(Line(number, match[0].rstrip()))
        if len(lines) > most:
            break
    return lines


def write_atomically(path: Path, data: str | bytes | Iterator[bytes]) -> None:
    """After a failure, a crash or a power cut, the file is either as it was or whole and new."""
    path = Path(os.path.realpath(path))  # write through a link, not over it
    partial = path.parent / f".{secrets.token_hex(8)}{PARTIAL_SUFFIX}"
    try:
        if path.exists() and not path.is_file():
            raise OSError(errno.EINVAL, "it is not a file")
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "the file is read-only")
        with partial.open("xb") as file:
            data = data.encode("utf-8", "backslashreplace") if isinstance(data, str) else data
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            _sync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, partial)
        move_file(partial, path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise InputError(f"can't write {path}: {error.strerror or error}") from None
    with suppress(OSError):  # makes the rename last; Windows can't open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # a network drive has only fsync
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def move_file(source: Path, destination: Path) -> None:
    """Replaces the destination. On Windows a virus scanner or the indexer may hold it briefly."""
    for seconds in _RETRY_SECONDS:
        try:
            source.replace(destination)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    source.replace(destination)


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"can't make {folder}: {error.strerror or error}") from None
    return folder


def make_private_folder(parent: Path) -> Path:
    """For secrets. On Windows, the user's folder is private already."""
    folder = make_folder(parent / PRIVATE)
    try:
        folder.chmod(0o700)
    except OSError as error:
        raise InputError(f"can't keep {folder} private: {error.strerror or error}") from None
    return folder
