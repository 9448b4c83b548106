"""A program that speaks CCP, as a strategy. It runs inside a child process like any plugin."""

import queue
import subprocess
import threading
from collections import deque
from contextlib import closing, suppress
from itertools import pairwise, takewhile
from pathlib import Path

from ..core.board import HOLES, rotate
from ..core.errors import InputError, shorten
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Rules, check_name
from .api import Strategy, Turn
from .ccp_options import read_option, spell_value
from .commands import split_command
from .faults import Fault
from .sources import Source

HANDSHAKE_SECONDS = 10
QUIT_SECONDS = 2
NO_MOVE = "0000"
DRAWN_AT_PLY, DRAWING_REPEATS = 240, 3  # by JumpStar's rules
_POLL_SECONDS = 0.02
_KEPT_LINES, _LONGEST_LINE = 30, 500


class _Declined(Fault):
    """The engine is alive, but has no move."""


def read_move(text: str) -> Move:
    return Move.parse("pass" if text == NO_MOVE else text.replace(",", "-"))


def engine_strategy(its_source: Source) -> type["_CcpEngine"]:
    check_name(its_source.name)
    declared = dict(filter(None, map(read_option, its_source.declarations)))

    class Engine(_CcpEngine):
        """A program that speaks CCP."""

        name = its_source.name
        options = tuple(declared.values())
        own_names = tuple(declared)
        arguments = tuple(split_command(its_source.location))
        folder = its_source.path

    return Engine


def declarations_of(source: Source) -> tuple[str, ...]:
    """Starts the engine once, and returns its `option` lines."""
    with closing(engine_strategy(source)()) as engine:
        engine.prepare(Rules())
        return tuple(engine.declarations)


class _CcpEngine(Strategy):
    """Owns the program's process for one game, since CCP has no word for a new one."""

    player_counts = (2,)
    variants = ("classic",)
    own_names: tuple[str, ...]  # of its options, which may have spaces
    arguments: tuple[str, ...]
    folder: Path

    def __init__(self) -> None:
        try:
            self._process = subprocess.Popen(
                self.arguments,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=self.folder if self.folder.is_dir() else None,
                encoding="utf-8",
                errors="replace",
                bufsize=1,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise Fault(f"{self.arguments[0]} can't be started: {error.strerror}") from None
        self.declarations: list[str] = []
        self._values = {option.name: option.default for option in self.options}  # as it has them
        self._printed = deque[str](maxlen=_KEPT_LINES)
        self._lines: queue.Queue[list[str] | None] = queue.Queue(1000)
        self._error_reader = threading.Thread(target=self._read_errors, daemon=True)
        self._error_reader.start()
        threading.Thread(target=self._read, daemon=True).start()
        self._greet()

    def _greet(self) -> None:
        self._send("ccp")
        silence = threading.Timer(HANDSHAKE_SECONDS, self._lines.put, [None])
        silence.start()
        try:
            self._wait_for("ccpok", "id", "protocol")
        except Fault:
            if silence.finished.is_set():
                raise self._fault(f"it didn't answer 'ccp' in {HANDSHAKE_SECONDS} s") from None
            raise
        finally:
            silence.cancel()

    def prepare(self, rules: Rules) -> None:
        for own_name, option in zip(self.own_names, self.options, strict=True):
            value = self.option_values.get(option.name, option.default)
            if value != self._values[option.name]:
                self._values[option.name] = value
                self._send(f"setoption name {own_name} value {spell_value(value)}")
        self._send("isready")
        self._wait_for("readyok")

    def choose(self, turn: Turn) -> Move:
        try:
            return self._ask(turn)
        except _Declined:
            if not _is_over_by_its_rules(turn):
                raise
        position = turn.position

        def merit(move: Move) -> tuple[bool, int, float]:
            finishes = position.owner in position.play(move).finished
            return finishes, position.gain(move), turn.random.random()

        return max(turn.moves, key=merit)

    def close(self) -> None:
        self._send("quit")
        try:
            self._process.wait(QUIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _ask(self, turn: Turn) -> Move:
        position = turn.position
        player = position.order.index(position.to_move)  # the engine's player 0 is the starter
        ply = len(turn.history)
        ply += (ply + player) % 2  # a game may begin with player 1 to move
        self._drop_old_lines()
        self._send(f"position cells {_cells(position)} player {player} ply {ply}")
        self._send(f"go movetime {max(1, round(1000 * turn.time_left()))}")
        text = " ".join(self._wait_for("bestmove", turn=turn)[1:2])
        try:
            move = _turned(read_move(text), position)
        except InputError:
            raise _Declined(f"its answer is not a move: {shorten(text)}") from None
        if move.is_pass and move not in turn.moves:
            raise _Declined("it says that it has no move")
        return move

    def _drop_old_lines(self) -> None:
        """Such as an error about a `stop` that it doesn't know."""
        with suppress(queue.Empty):
            while self._lines.get_nowait() is not None:
                pass
            self._lines.put(None)

    def _wait_for(self, *keywords: str, turn: Turn | None = None) -> list[str]:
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
                self._process.kill()
                raise self._fault(f"the engine has ended, with exit status {self._process.wait()}")
            if words[0] in keywords:
                return words
            if words[0].rstrip(":") == "error" and not stop_sent:
                raise _Declined(f"the engine reports an error: {' '.join(words[1:])}")
            if words[0] == "info" and turn:
                _report(turn, words)
            elif words[0] == "option":
                self.declarations.append(" ".join(words))
            elif words[0] not in ("info", "id", "ccpok"):
                self._note(" ".join(words))

    def _fault(self, cause: str) -> Fault:
        self._error_reader.join(QUIT_SECONDS)
        last_words = f". It printed: {self._printed[-1]}" if self._printed else ""
        return Fault(cause + last_words, "\n".join(self._printed))

    def _note(self, line: str) -> None:
        print(line)
        if line.strip():
            self._printed.append(line[:_LONGEST_LINE])

    def _read_errors(self) -> None:
        assert self._process.stderr
        for line in self._process.stderr:
            self._note(line.rstrip())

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


def _is_over_by_its_rules(turn: Turn) -> bool:
    """They end a game at the first full target, at the limit of plies, and by repetition."""
    position = turn.position
    for corner in position.order:
        holders = {position.at(hole) for hole in position.rules.target_of(corner)}
        if corner in holders and None not in holders:
            return True
    repeats = 1 + sum(before == position for before, _ in turn.history)
    return (
        bool(position.finished) or len(turn.history) >= DRAWN_AT_PLY or repeats >= DRAWING_REPEATS
    )


def _cells(position: Position) -> str:
    """The board turned so that the starter's home is at the top."""
    owners = (position.at(rotate(hole, position.order[0])) for hole in HOLES)
    return "".join("." if owner is None else str(position.order.index(owner)) for owner in owners)


def _turned(move: Move, position: Position) -> Move:
    return Move(rotate(hole, position.order[0]) for hole in move.path)


def _report(turn: Turn, words: list[str]) -> None:
    """Each part of the line that we can read; the rest is no fault."""
    after, line = dict(pairwise(takewhile("string".__ne__, words))), []
    with suppress(InputError):
        for text in words[words.index("pv") + 1 :] if "pv" in words else []:
            line.append(_turned(read_move(text), turn.position))

    def number(key: str) -> int | None:
        with suppress(KeyError, ValueError, OverflowError):
            return round(float(after[key]))
        return None

    hundredths = number("cp" if "cp" in after else "score")
    score = None if hundredths is None else hundredths / 100
    turn.report(score=score, line=line, depth=number("depth"), nodes=number("nodes"))
