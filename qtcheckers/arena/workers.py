"""An executor of processes that end with their parent, and whose lost work is done again.

The standard library's pool and loky's do neither: one lost worker fails every game in hand.
"""

import pickle
import queue
import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from ..core.errors import InputError
from ..players import lifeline
from ..players.child import CLOSE_SECONDS
from .idle_players import IN_THIS_WORKER

ATTEMPTS = 3


class WorkerPool(Executor):
    """Owns some worker processes, and a thread that waits on each."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size, "qtcheckers-job")
        self._mine = threading.local()
        self._workers: list[lifeline.Tethered] = []
        self._starting = threading.Lock()
        self._is_shut = False

    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return self._threads.submit(self._run, pickle.dumps((function, args, kwargs)))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """With `cancel_futures`, the work in hand is dropped too."""
        if not cancel_futures:
            self._threads.shutdown()
            for worker in self._workers:
                worker.send(pickle.dumps(None))
            for worker in self._workers:
                with suppress(subprocess.TimeoutExpired):
                    worker.process.wait(2 * CLOSE_SECONDS)
        with self._starting:
            self._is_shut = True
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            assert worker.process.stdout
            worker.process.stdout.close()

    def _run(self, job: bytes) -> Any:
        for _ in range(ATTEMPTS):
            worker = self._worker()
            worker.send(job)
            assert worker.process.stdout
            try:
                result, error = pickle.load(worker.process.stdout)
            except (EOFError, pickle.UnpicklingError):
                worker.kill()
                continue
            if error:
                raise error
            return result
        raise InputError(f"a worker process was lost {ATTEMPTS} times over one game")

    def _worker(self) -> lifeline.Tethered:
        worker: lifeline.Tethered | None = getattr(self._mine, "worker", None)
        with self._starting:
            if self._is_shut:
                raise InputError("the match is over")
            if not (worker and worker.is_alive):
                worker = self._mine.worker = lifeline.Tethered("games", stderr=None)
                self._workers.append(worker)
        return worker


def serve(childs_end: int) -> None:
    """In a worker: does each job that arrives."""
    lifeline.hold_on(childs_end)
    questions, answers = lifeline.take_pipes()
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        with suppress(EOFError):
            while job := pickle.load(questions):
                jobs.put(job)
            jobs.put(None)
            return
        lifeline.end_own_tree()

    threading.Thread(target=listen, daemon=True).start()
    while job := jobs.get():
        function, args, kwargs = job
        try:
            pickle.dump((function(*args, **kwargs), None), answers)
        except Exception as error:
            pickle.dump((None, error), answers)
        answers.flush()
    IN_THIS_WORKER.close()
