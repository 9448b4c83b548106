"""The levels that a server plays, one move at a time and within a budget."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import cache

from ..core.errors import InputError
from ..core.move import Move
from ..formats.settings import Settings
from ..library.ladder import OPTION
from ..players.catalog import Catalog, load_catalog
from ..players.player import LocalPlayer, Question
from ..players.warmup import get_ready
from ..referee import Request, commands
from .limits import SECONDS_A_MOVE
from .table import Table

PAUSE_SECONDS = 0.8  # so that people can follow


@cache
def _bundled() -> Catalog:
    return load_catalog(Settings(), third_party=False)


class Computers:
    """Owns the one thread on which they all think."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "qtcheckers-level")
        self._closing = threading.Event()

    async def play(self, table: Table, request: Request) -> None:
        await asyncio.sleep(PAUSE_SECONDS)
        seconds = table.state.thinking_time(SECONDS_A_MOVE)
        move, taken = await asyncio.wrap_future(self._thread.submit(self._choose, request, seconds))
        with suppress(InputError):  # the moment has passed
            table.submit(commands.Play(move, taken, by=request.corner, moment=request.moment))

    def close(self) -> None:
        self._closing.set()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _choose(self, request: Request, seconds: float) -> tuple[Move, float]:
        """Of a seat's options only the step counts: the others could ask for any amount of work."""
        entry, game = _bundled().strategy(request.seat.strategy), request.game
        wanted = {OPTION: request.seat.options.get(OPTION, ""), "threads": "1"}
        with closing(LocalPlayer(entry, entry.read_options(wanted, strict=False))) as player:
            get_ready(player, game.position.rules, self._closing, lambda share: None)
            seed = time.time_ns()
            question = Question(game.position, seconds, seed, self._closing, history=game.history())
            timer = threading.Timer(seconds, question.hurry.set)
            began = time.monotonic()
            timer.start()
            move = player.choose(question)
            timer.cancel()
        return move, time.monotonic() - began
