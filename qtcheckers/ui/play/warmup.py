"""Gets compiled code ready without making the window stutter.

Compiling holds the GIL, so a child process does it and fills numba's cache. Loading from that
cache is then quick.
"""

import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from threading import Event

from ...core.position import CLASSIC, Position
from ...players import wire
from ...players.api import choices
from ...players.child import Child
from ...players.entries import Entry
from ...players.faults import Cancelled, Fault
from ...players.player import PREPARE_SECONDS, HostedPlayer, LocalPlayer
from ...players.sources import Origin
from ..collector import loading_libraries
from ..workers import Workers

PATIENCE_SECONDS = 1.9  # after this, a seat makes quick moves until it is ready
_POLL_SECONDS = 0.01


@dataclass(frozen=True)
class Readiness:
    ready: Event = field(default_factory=Event)
    asked_at: float = field(default_factory=time.monotonic)

    def wait(self, cancel: Event, *, briefly: bool) -> bool:
        while not self.ready.wait(_POLL_SECONDS):
            if cancel.is_set():
                raise Cancelled
            if briefly and time.monotonic() > self.asked_at + PATIENCE_SECONDS:
                return False
        return True


class Warmup:
    def __init__(self, workers: Workers) -> None:
        self.cancel = Event()
        self._worker = workers.new("warmup")
        self._known: dict[Entry | None, Readiness] = {}

    def request(self, entry: Entry) -> Readiness:
        # A stranger's plugin compiles in its own process; for it, only our kernel must be ready.
        ours = entry if entry.source.origin is Origin.BUNDLED else None
        if ours not in self._known:
            readiness = self._known[ours] = Readiness()
            self._worker.submit(lambda: self._warm(ours, readiness))
        return self._known[ours]

    def _warm(self, entry: Entry | None, readiness: Readiness) -> None:
        if self.cancel.is_set():
            return
        with suppress(Fault):  # then this process compiles, and reports whatever is wrong
            self._compile_in_child(entry)
        try:
            with loading_libraries(), suppress(Fault):
                choices(Position.start())
                if entry:
                    with closing(LocalPlayer(entry, {})) as player:
                        player.prepare(CLASSIC, self.cancel)
        finally:
            readiness.ready.set()

    def _compile_in_child(self, entry: Entry | None) -> None:
        if entry:
            with closing(HostedPlayer(entry, {})) as player:
                player.prepare(CLASSIC, self.cancel)
        else:
            with closing(Child("kernel")) as child:
                question = {"do": "prepare", "rules": wire.pack_rules(CLASSIC), "kernel": True}
                child.ask(question, PREPARE_SECONDS, "it didn't compile in time", self.cancel)
