"""Strategies and analysts at work, each in a thread of its own."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import TypeVar

from ..core.position import CLASSIC, Position
from ..core.rules import Rules
from .collector import loading_libraries
from .entries import Entry
from .faults import Fault
from .player import LocalPlayer, Player, UnpreparedPlayer, new_player
from .sources import Origin
from .warmup import get_ready
from .workers import Failure, Worker, Workers

Result = TypeVar("Result")

# Loading numba slows every other thread, so it waits until the window has come up.
WARM_UP_DELAY_SECONDS = 0.6
_PAINTING_BEGINS_SECONDS = 0.02  # a timer that falls due during a paint fires after it


@dataclass(frozen=True)
class Job:
    """Who is asked, under which rules, and the flag that calls it off."""

    entry: Entry
    options: Mapping[str, str]
    rules: Rules
    cancel: Event
    position: Position | None = None  # of a move, which may be made before all is compiled


class Thinkers:
    """Owns a player and a thread for each role: a corner, or a name such as "hint"."""

    def __init__(self, workers: Workers) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._workers = workers
        self._by_role: dict[Hashable, tuple[Player, Worker]] = {}
        self._warming = workers.new("warmup")
        self._warmed: list[Entry] = []
        self._stop_warming, self._is_closed = Event(), Event()
        self._shares: dict[Player, float] = {}
        self._may_begin = Event()
        self._may_begin.set()

    @property
    def compiled_share(self) -> float | None:
        """How far the engine has come with compiling itself; None unless it is at it."""
        return max(self._shares.values(), default=None)

    def ask(
        self,
        role: Hashable,
        job: Job,
        work: Callable[[Player], Result],
        done: Callable[[Result], object],
        failed: Callable[[Failure], object],
    ) -> None:
        """Neither `done` nor `failed` is called once the job is cancelled."""
        options = job.entry.read_options(job.options, strict=False)
        held = self._by_role.get(role)
        if not held or (held[0].entry, held[0].options) != (job.entry, options):
            self.dismiss(role)
            held = self._by_role[role] = (
                new_player(job.entry, options),
                self._workers.new(f"{role}"),
            )
        player, worker = held

        is_being_warmed, may_begin = job.entry in self._warmed, self._may_begin

        def run() -> Result:
            may_begin.wait(WARM_UP_DELAY_SECONDS)
            if job.position and is_being_warmed and not player.is_ready_for(job.rules):
                with closing(UnpreparedPlayer(job.entry, options)) as early:
                    if early.can_play(job.position):
                        return work(early)
            self._get_ready(player, job.rules, job.cancel)
            return work(player)

        worker.submit(
            run,
            lambda result: job.cancel.is_set() or done(result),
            lambda failure: job.cancel.is_set() or failed(failure),
        )

    def warm_up(self, entries: Iterable[Entry]) -> None:
        """Gets our own code ready ahead of need, and drops what is no longer wanted."""
        wanted = [
            entry for entry in dict.fromkeys(entries) if entry.source.origin is Origin.BUNDLED
        ]
        if wanted and wanted != self._warmed:
            self._stop_warming.set()
            if not self._warmed:
                self._warming.submit(partial(self._is_closed.wait, WARM_UP_DELAY_SECONDS))
            self._warmed, self._stop_warming = wanted, Event()
            for entry in wanted:
                self._warming.submit(partial(self._warm, entry, self._stop_warming))

    def give_way(self) -> None:
        """What is asked from now on begins once the loop has caught up, as with painting a page."""
        self._may_begin = Event()
        self._workers.loop.call_later(_PAINTING_BEGINS_SECONDS, self._may_begin.set)

    def dismiss(self, role: Hashable) -> None:
        """Cancel its job first. This doesn't wait."""
        if held := self._by_role.pop(role, None):
            player, worker = held
            worker.submit(player.close)
            worker.retire()

    def dismiss_all(self) -> None:
        for role in list(self._by_role):
            self.dismiss(role)

    def close(self) -> None:
        self._stop_warming.set()
        self._is_closed.set()
        self.dismiss_all()

    def _warm(self, entry: Entry, cancel: Event) -> None:
        if cancel.is_set():
            return
        with suppress(Fault), closing(LocalPlayer(entry, {})) as player:  # its seat will report it
            self._get_ready(player, CLASSIC, cancel)

    def _get_ready(self, player: Player, rules: Rules, cancel: Event) -> None:
        def note(share: float | None) -> None:
            self._workers.post(partial(self._note_share, player, share))

        if not player.is_ready_for(rules):
            try:
                with loading_libraries():
                    get_ready(player, rules, cancel, note)
            finally:
                note(None)

    def _note_share(self, player: Player, share: float | None) -> None:
        before = self.compiled_share
        self._shares.pop(player, None)
        if share is not None:
            self._shares[player] = share
        if self.compiled_share != before:
            self.on_change()
