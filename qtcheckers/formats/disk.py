"""Reads text as people really save it, and writes it all or not at all."""

import errno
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
from .notices import Notice, Trouble

MOST_BYTES = 5_000_000
TOO_BIG = "it is larger than the limit of 5 MB"
PARTIAL_SUFFIX = ".partial"
PRIVATE = "private"
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2, 0.4)
_GUESS = "windows-1252"  # for text that is neither UTF-8 nor marked by a BOM


class Unreadable(InputError):
    """The system won't hand a file over. That says nothing about its content."""


class Line(NamedTuple):
    number: int
    text: str


def read_text(path: Path, notices: list[Notice] | None = None) -> str:
    from bs4 import UnicodeDammit  # late: it is slow to import, and a first start reads no file

    try:
        if path.exists() and not path.is_file():
            raise InputError("it is not a file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(error.strerror or str(error)) from None
    if len(data) > MOST_BYTES:
        raise InputError(TOO_BIG)
    if not data:
        return ""
    decoded = UnicodeDammit(data, user_encodings=["utf-8", _GUESS])
    encoding = decoded.original_encoding or "utf-8"
    if decoded.contains_replacement_characters or not encoding.startswith(("utf", _GUESS)):
        raise InputError("it is neither UTF-8, UTF-16 nor Windows-1252: save it as UTF-8")
    if encoding == _GUESS and notices is not None:
        notices.append(Notice(Trouble.GUESSED, path.name))
    return decoded.unicode_markup or ""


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
