"""Plays games side by side, in processes that end with their parent."""

import multiprocessing
import multiprocessing.connection
import os
import signal
import threading
from collections.abc import Generator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import Any

from .referee import GameResult, Pairing, play_game

_cancel = threading.Event()  # in a worker: set when the parent gives up


def play_all(
    pairings: Mapping[int, Pairing], jobs: int
) -> Generator[tuple[int, GameResult], None, None]:
    """Each game's number and result, as it ends. Closing the generator stops the rest."""
    if jobs == 1 or len(pairings) < 2:
        for number, pairing in pairings.items():
            yield number, play_game(pairing, threading.Event())
        return
    context = multiprocessing.get_context("spawn")
    workers_end, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(min(jobs, len(pairings)), context, _join_pool, (workers_end,))
    try:
        numbers = {pool.submit(_play, pairing): number for number, pairing in pairings.items()}
        for future in as_completed(numbers):
            yield numbers[future], future.result()
    finally:
        our_end.close()
        pool.shutdown(cancel_futures=True)


def _join_pool(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle

    def watch_parent() -> None:
        multiprocessing.connection.wait([pipe])
        _cancel.set()
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    threading.Thread(target=watch_parent, daemon=True).start()


def _play(pairing: Pairing) -> GameResult:
    return play_game(pairing, _cancel)
