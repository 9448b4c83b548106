"""How a model tells of a change."""

from collections.abc import Callable


class Signal:
    """Owns its listeners. One that belongs to a widget goes with that widget."""

    def __init__(self) -> None:
        self._listeners: list[Callable[..., object]] = []

    def connect(self, listener: Callable[..., object]) -> None:
        self._listeners.append(listener)
        if destroyed := getattr(getattr(listener, "__self__", None), "destroyed", None):
            destroyed.connect(lambda: self._listeners.remove(listener))

    def emit(self, *values: object) -> None:
        for listener in list(self._listeners):
            listener(*values)
