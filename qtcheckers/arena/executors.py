"""The executors that play games: a thread, worker processes, or a cluster."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from threading import Event

from .._machine import usable_cores
from ..core.errors import InputError
from ..players.child import CANCEL_SECONDS
from ..players.faults import Cancelled
from .entrants import Entrant
from .games import Pairing, play_game
from .idle_players import IdlePlayers
from .results import GameResult
from .workers import WorkerPool

_POLL_SECONDS = 0.1  # Windows notices Ctrl-C only between waits


@dataclass(frozen=True)
class GameExecutor:
    """Starts games, and hands over their results."""

    start: Callable[[Pairing], Future[GameResult]]
    capacity: Callable[[], int]
    cancel: Event
    is_shared: bool = False  # whether games run side by side

    def play(self, pairings: Iterable[tuple[int, Pairing]]) -> Iterator[tuple[int, GameResult]]:
        """Each game's number and result, as it ends. It takes pairings only as there is room."""
        waiting, running = iter(pairings), dict[Future[GameResult], int]()
        while True:
            for number, pairing in islice(waiting, max(0, self.capacity() - len(running))):
                running[self.start(self._fitted(pairing))] = number
            if not running:
                return
            done: set[Future[GameResult]] = set()
            while not done:
                if self.cancel.is_set():
                    raise Cancelled
                done = wait(running, _POLL_SECONDS, FIRST_COMPLETED).done
            for future in sorted(done, key=running.__getitem__):
                try:
                    yield running.pop(future), future.result()
                except CancelledError:
                    raise InputError("the connection to the cluster was lost") from None

    def _fitted(self, pairing: Pairing) -> Pairing:
        seats = {corner: entrant.on_one_core() for corner, entrant in pairing.seats.items()}
        return replace(pairing, seats=seats) if self.is_shared else pairing


@contextmanager
def open_executor(
    entrants: list[Entrant], jobs: int, cluster: str | None, cancel: Event
) -> Iterator[GameExecutor]:
    """Leaving the block early drops the games in hand."""
    jobs = jobs or usable_cores()
    if cluster:
        try:
            from .cluster import connected
        except ImportError:
            raise InputError("a cluster needs Dask: install QtCheckers's extra 'cluster'") from None
        with connected(cluster, entrants) as (start, capacity):
            yield GameExecutor(start, capacity, cancel, is_shared=True)
    elif jobs > 1:
        pool = WorkerPool(jobs)
        try:
            yield GameExecutor(
                lambda game: pool.submit(play_game, game), lambda: jobs, cancel, True
            )
        except BaseException:
            pool.shutdown(cancel_futures=True)
            raise
        pool.shutdown()
    else:
        idle, given_up = IdlePlayers(), Event()
        thread = ThreadPoolExecutor(1, "qtcheckers-game")
        try:
            yield GameExecutor(
                lambda game: thread.submit(play_game, game, idle, given_up), lambda: 1, cancel
            )
        except BaseException:
            given_up.set()
            thread.submit(idle.close, CANCEL_SECONDS)
            thread.shutdown(wait=False)  # it may be compiling, and the results so far can't wait
            raise
        thread.shutdown()
        idle.close()
