"""Chinese Checkers for the desktop.

The public API is what this module, `qtcheckers.kernel` and `qtcheckers.arena` list in `__all__`.
Everything else is private and may change. Importing this module loads neither Qt nor numba.
"""

TYPE_CHECKING = False  # without importing `typing`, which is slow

if TYPE_CHECKING:
    from ._api import *  # noqa: F403
else:

    def __getattr__(name):
        """Imports on first use, so that a command can take over Ctrl-C before anything slow."""
        if name == "__all__" or not name.startswith("_"):
            from . import _api

            if name == "__all__" or name in _api.__all__:
                globals()[name] = getattr(_api, name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return [*globals(), *__getattr__("__all__")]
