"""Private: the command line. Its commands and flags are a contract; these modules are not."""

import multiprocessing
import os
import sys
from collections.abc import Sequence

from ..core.errors import InputError
from ..players.faults import Fault
from ..players.lifeline import HOST_FLAG

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if arguments[:1] == [HOST_FLAG]:
        from ..players.host import serve

        serve(int(arguments[1]))
    from .parser import parse

    try:
        chosen = parse(arguments)
        status = chosen.run(chosen)
        if sys.stdout:
            sys.stdout.flush()
    except (InputError, Fault) as error:
        print("qtcheckers:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    return int(status or 0)
