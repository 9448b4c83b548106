"""Private: the command line. Its commands and flags are a contract; these modules are not."""

import sys

from . import interrupts

TYPE_CHECKING = False  # nothing slow is imported before Ctrl-C is taken over

if TYPE_CHECKING:
    from collections.abc import Sequence


def main(arguments: "Sequence[str] | None" = None) -> int:
    watch = interrupts.Watch()
    try:
        watch.start()
        from .running import run

        status = run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        status = interrupts.STATUS
    return watch.end(status)
