"""Runs the command that the arguments name, or serves as a child process."""

import io
import signal
import sys
import warnings

from ..core.errors import InputError
from ..players.faults import Fault
from ..players.lifeline import HOST_FLAG
from .failures import FAILED, complain, report_os_error


def run(arguments: list[str]) -> int:
    if arguments[:1] == [HOST_FLAG]:
        return _serve_as_child(*arguments[1:])
    from .parser import parse

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: complain(message)
            try:
                chosen = parse(arguments)
                if not sys.stdout and chosen.prints:
                    raise InputError("there is nowhere to print: stdout is closed")
                return int(chosen.run(chosen) or 0)
            finally:
                if sys.stdout:
                    sys.stdout.flush()
    except (InputError, Fault) as error:
        complain(error)
        return FAILED
    except OSError as error:
        return report_os_error(error)


def _serve_as_child(role: str, childs_end: str) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if role == "games":
        from ..arena.workers import serve
    else:
        from ..players.host import serve
    serve(int(childs_end))
    return 0
