"""An engine's command line."""

import os
import shlex
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from ..core.errors import InputError, shorten

IS_WINDOWS = os.name == "nt"


def split_command(command: str) -> list[str]:
    """A path with spaces needs quotes only when arguments follow it."""
    with suppress(OSError, ValueError):
        if Path(command).is_file():
            return [str(Path(command).absolute())]
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if IS_WINDOWS:  # a backslash is part of a path, and so is an apostrophe
        lexer.escape, lexer.quotes = "", '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise InputError(f"can't read the command {shorten(command)}: {error}") from None
    if not words:
        raise InputError("the engine's command is empty")
    return words


def anchored(command: str) -> str:
    """The command with its relative paths made absolute, so that it works from any folder."""
    program, *arguments = split_command(command)
    if os.path.dirname(program) or not shutil.which(program):  # noqa: PTH120 - pathlib drops "./"
        program = _absolute(program)
    words = [program]
    for argument in arguments:
        flag, equals, value = argument.rpartition("=")
        # A bare word, such as a subcommand, may be a folder's name only by chance.
        looks_like_path = any(mark in value for mark in "./\\") or os.path.isfile(value)  # noqa: PTH113
        words.append(flag + equals + _absolute(value) if looks_like_path else argument)
    return subprocess.list2cmdline(words) if IS_WINDOWS else shlex.join(words)


def _absolute(word: str) -> str:
    with suppress(OSError, ValueError):
        if word and Path(word).exists():
            return str(Path(word).absolute())
    return word
