"""How a plugin can fail."""

import traceback

_LONGEST_CAUSE = 300


class Fault(Exception):
    """A plugin failed. `cause` is one line; `details` is a traceback or its last output."""

    def __init__(self, cause: str, details: str = "") -> None:
        cause = " ".join(cause.split())[:_LONGEST_CAUSE]
        cause, details = (text.encode(errors="replace").decode() for text in (cause, details))
        super().__init__(cause, details)
        self.cause, self.details = cause, details

    def __str__(self) -> str:
        return self.cause

    @staticmethod
    def of(error: BaseException) -> "Fault":
        if isinstance(error, Fault):
            return error
        details = "".join(traceback.format_exception(error))
        if isinstance(error, SystemExit):
            return Fault(f"it called exit({error.code!r})", details)
        return Fault(f"{type(error).__name__}: {error}", details)


class Cancelled(Exception):
    """The question was withdrawn before its answer came."""
