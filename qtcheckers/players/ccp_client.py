"""A program that speaks CCP, as a strategy. It runs inside a child process like any plugin."""

import os
import queue
import shlex
import subprocess
import threading
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from ..core.board import HOLES, rotate
from ..core.errors import InputError, shorten
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Rules, check_name
from .api import Strategy, Turn
from .faults import Fault

HANDSHAKE_SECONDS = 8
NO_MOVE = "0000"
_POLL_SECONDS = 0.02


def split_command(command: str) -> list[str]:
    """A path with spaces needs quotes only when arguments follow it."""
    with suppress(OSError):
        if Path(command).is_file():
            return [str(Path(command).absolute())]
    try:
        words = shlex.split(command, posix=os.name == "posix")
    except ValueError as error:
        raise InputError(f"can't read the command {shorten(command)}: {error}") from None
    if not words:
        raise InputError("the engine's command is empty")
    return [word.strip('"') for word in words]


def engine_strategy(engine_name: str, command: str) -> type[Strategy]:
    check_name(engine_name)

    class Engine(_CcpEngine):
        """A program that speaks CCP."""

        name = engine_name
        arguments = split_command(command)

    return Engine


class _CcpEngine(Strategy):
    player_counts = (2,)
    variants = ("classic",)
    arguments: list[str]

    def __init__(self) -> None:
        try:
            self._process = subprocess.Popen(
                self.arguments,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                errors="replace",
                bufsize=1,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise Fault(f"{self.arguments[0]} can't be started: {error.strerror}") from None
        self._lines: queue.Queue[list[str] | None] = queue.Queue(1000)
        self._ply = 0
        threading.Thread(target=self._read, daemon=True).start()
        self._send("ccp")
        silence = threading.Timer(HANDSHAKE_SECONDS, self._process.kill)
        silence.start()
        try:
            self._wait_for("ccpok")
        except Fault:
            raise Fault("it doesn't speak CCP: it never answered 'ccp' with 'ccpok'") from None
        finally:
            silence.cancel()

    def prepare(self, rules: Rules) -> None:
        self._send("isready")
        self._wait_for("readyok")

    def choose(self, turn: Turn) -> Move:
        position = turn.position
        sixths = position.order[0]  # the engine's player 0 is the starter, at the top
        player = position.order.index(position.to_move)
        self._send(f"position cells {_cells(position)} player {player} ply {self._ply + player}")
        self._send(f"go movetime {max(1, round(1000 * turn.time_left()))}")
        self._ply += 2
        text = " ".join(self._wait_for("bestmove", turn)[1:2])
        try:
            move = Move.parse("pass" if text == NO_MOVE else text)
        except InputError:
            raise Fault(f"its answer is not a move: {shorten(text)}") from None
        return Move(rotate(hole, sixths) for hole in move.path)

    def close(self) -> None:
        self._send("quit")

    def _wait_for(self, keyword: str, turn: Turn | None = None) -> list[str]:
        stop_sent = False
        while True:
            if turn and turn.is_cancelled() and not stop_sent:
                self._send("stop")
                stop_sent = True
            try:
                words = self._lines.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if words is None:
                self._lines.put(None)
                raise Fault(f"the engine has ended, with exit status {self._process.wait()}")
            if words[0] == keyword:
                return words
            if words[0] == "info" and turn:
                _report(turn, words)

    def _send(self, line: str) -> None:
        assert self._process.stdin
        with suppress(OSError):  # a dead engine shows itself by the end of its output
            self._process.stdin.write(line + "\n")

    def _read(self) -> None:
        assert self._process.stdout
        for line in self._process.stdout:
            if words := line.split():
                self._lines.put(words)
        self._lines.put(None)


def _cells(position: Position) -> str:
    owners = (position.at(rotate(hole, position.order[0])) for hole in HOLES)
    return "".join("." if owner is None else str(position.order.index(owner)) for owner in owners)


def _report(turn: Turn, words: list[str]) -> None:
    after = dict(pairwise(words))
    with suppress(ValueError):  # an info line that we can't read is no fault
        line = map(Move.parse, words[words.index("pv") + 1 :] if "pv" in words else [])
        turn.report(
            score=float(after["score"]) / 100 if "score" in after else None,
            line=[Move(rotate(hole, turn.position.order[0]) for hole in m.path) for m in line],
            depth=int(after["depth"]) if "depth" in after else None,
            nodes=int(after["nodes"]) if "nodes" in after else None,
        )
