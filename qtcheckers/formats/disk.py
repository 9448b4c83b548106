"""Reads text as people really save it, and writes it all or not at all."""

import codecs
import errno
import os
import re
import secrets
import shutil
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
        raise InputError(error.strerror or str(error)) from None
    if len(data) > MOST_BYTES:
        raise InputError(TOO_BIG)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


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
            os.fsync(file.fileno())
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
            os.fsync(folder)
        finally:
            os.close(folder)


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
