"""The computer players of a game, each in a worker thread of its own."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from ...players.entries import Entry
from ...players.player import Player, new_player
from ..workers import Failure, Worker, Workers
from .warmup import Readiness, Warmup

Result = TypeVar("Result")


@dataclass(frozen=True)
class _Member:
    player: Player
    worker: Worker


class Crew:
    def __init__(self, workers: Workers) -> None:
        self.warmup = Warmup(workers)
        self._workers = workers
        self._members: dict[Hashable, _Member] = {}

    def ask(
        self,
        role: Hashable,
        entry: Entry,
        options: Mapping[str, str],
        job: Callable[[Player, Readiness], Result],
        done: Callable[[Result], object],
        failed: Callable[[Failure], object],
    ) -> None:
        """Runs the job in the thread of that role: a corner, or a name such as "hint"."""
        values = entry.read_options(options, strict=False)
        member = self._members.get(role)
        if not member or (member.player.entry, member.player.options) != (entry, values):
            self.dismiss(role)
            member = _Member(new_player(entry, values), self._workers.new(f"seat-{role}"))
            self._members[role] = member
        player, readiness = member.player, self.warmup.request(entry)
        member.worker.submit(lambda: job(player, readiness), done, failed)

    def dismiss(self, role: Hashable) -> None:
        """Cancel its question first. This doesn't wait."""
        if member := self._members.pop(role, None):
            member.worker.submit(member.player.close)
            member.worker.retire()

    def dismiss_all(self) -> None:
        for role in list(self._members):
            self.dismiss(role)
