"""How a plugin can fail."""

import os
from pathlib import Path
from traceback import StackSummary, TracebackException

from ..core.errors import printable

_LONGEST_CAUSE = 300
_PLUMBING = (f"{Path(__file__).parents[1]}{os.sep}", f"{os.sep}pluggy{os.sep}", "<frozen ")


class Fault(Exception):
    """A plugin failed. `cause` is one line; `details` is a traceback or its last output."""

    def __init__(self, cause: str, details: str = "") -> None:
        cause = printable(" ".join(cause.split())[:_LONGEST_CAUSE])
        details = "\n".join(map(printable, details.split("\n")))
        super().__init__(cause, details)
        self.cause, self.details = cause, details

    def __str__(self) -> str:
        return self.cause

    @staticmethod
    def of(error: BaseException) -> "Fault":
        if isinstance(error, Fault):
            return error
        report = TracebackException.from_exception(error)
        part: TracebackException | None = report
        while part:
            is_in_the_text = isinstance(error, SyntaxError)  # which names its own place
            part.stack = authors_frames(part.stack) or (
                StackSummary() if is_in_the_text else part.stack
            )
            part = part.__cause__ or part.__context__
        details = "".join(report.format())
        if isinstance(error, SystemExit):
            return Fault(f"it called exit({error.code!r})", details)
        return Fault(f"{type(error).__name__}: {error}", details)


def authors_frames(stack: StackSummary) -> StackSummary:
    """Without ours, and those of the libraries by which we load a plugin."""
    own = (frame for frame in stack if not any(part in frame.filename for part in _PLUMBING))
    return StackSummary.from_list(list(own))


class Cancelled(Exception):
    """The question was withdrawn before its answer came."""
