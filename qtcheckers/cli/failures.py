"""Whatever goes wrong is one line on stderr."""

import errno
import os
import sys
from contextlib import suppress

from ..core.errors import printable

FAILED = 2


def complain(cause: object) -> None:
    with suppress(OSError):
        if sys.stderr:
            print(
                "qtcheckers:", *map(printable, str(cause).splitlines()), file=sys.stderr, flush=True
            )


def report_os_error(error: OSError) -> int:
    """Returns the exit status. A reader that has seen enough, as `head` does, is no failure."""
    if not error.filename:
        with suppress(OSError, AttributeError):  # else Python tries the rest again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    is_windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    if isinstance(error, BrokenPipeError) or is_windows_pipe:
        return 0
    complain(f"{error.filename or 'output failed'}: {error.strerror or error}")
    return FAILED
