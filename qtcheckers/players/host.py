"""A plugin's process: loads that one plugin, and answers the app's questions about it."""

import contextlib
import faulthandler
import gc
import io
import os
import queue
import sys
import threading
import time
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.allowed import AllowedMoves
from ..core.move import PASS, Move
from ..core.position import Position, moves_between
from ..formats.words import variant_line
from . import lifeline, wire
from .api import Analysis, Thinker, Thought, Turn, choices
from .ccp_client import declarations_of
from .entries import Entry
from .faults import Fault, authors_frames
from .loading import load
from .local import answer, instantiate
from .output_log import END_OF_GAME

if TYPE_CHECKING:
    from .chance import Chance

_REPORT_SECONDS = 0.05


class _Output(io.FileIO):
    """Printing must not fail in a `close` that goes on after the app has quit."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def serve(childs_end: int) -> None:
    lifeline.hold_on(childs_end)
    host = _Host(childs_end)
    output = io.BufferedWriter(_Output(2, "w", closefd=False))
    sys.stdout = sys.stderr = io.TextIOWrapper(
        output, "utf-8", "backslashreplace", line_buffering=True
    )
    faulthandler.enable()
    host.run()


class _Host:
    """Owns the plugin's instance, and the pipes to the app."""

    def __init__(self, childs_end: int) -> None:
        self._childs_end = childs_end
        self._questions, self._answers = lifeline.take_pipes()
        self._pending: queue.SimpleQueue[tuple[wire.Question, threading.Event]] = (
            queue.SimpleQueue()
        )
        self._sending = threading.Lock()
        self._reported_at = 0.0
        self._held_back: Thought | None = None  # a report that came too soon after the last
        self._thinker = Thinker()
        self._chance: Chance | None = None
        self._history: list[tuple[Position, Move]] = []

    def run(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            question, stop = self._pending.get()
            try:
                self._send(self._answer(question, stop))
            except BaseException as error:  # even an exit() is the plugin's fault, not our end
                fault = Fault.of(error)
                self._send(wire.Failed(fault.cause, fault.details))
                if isinstance(question, wire.Dismiss | wire.Quit):
                    print(fault.details)  # the game is over, so only its log can tell
            if isinstance(question, wire.Quit):
                return

    def _listen(self) -> None:
        stop = threading.Event()
        for line in self._questions:
            question = wire.QUESTIONS.decode(line)
            if isinstance(question, wire.Stop | wire.Quit):
                stop.set()
            if isinstance(question, wire.Quit):
                lifeline.linger(self._childs_end, question.seconds)
                self._pending.put((question, stop))
                return
            if isinstance(question, wire.Locate):
                self._send(_where_the_plugin_is())
            elif not isinstance(question, wire.Stop):
                stop = threading.Event()
                self._pending.put((question, stop))
        lifeline.end_own_tree()

    def _answer(self, question: wire.Question, stop: threading.Event) -> wire.Answer:
        match question:
            case wire.Describe(source):
                loaded = load(source)
                entries = [Entry.describe(source, thinker) for thinker in loaded.thinkers]
                return wire.Offer(entries, [variant_line(variant) for variant in loaded.variants])
            case wire.Probe(source):
                return wire.Declared(declarations_of(source))
            case wire.Create(entry, seed):
                if seed is not None:
                    self._seed_game(entry, seed)
                self._thinker = instantiate(entry)
            case wire.Prepare():
                self._prepare(question)
            case wire.Think():
                if self._chance:
                    self._chance.begin_turn(question.seed)
                result = answer(self._thinker, self._turn(question, stop))
                self._send_thought()
                return _packed(result)
            case wire.Dismiss() | wire.Quit():
                self._dismiss()
        return wire.Done()

    def _seed_game(self, entry: Entry, seed: int | str) -> None:
        from .chance import Chance  # late: it loads NumPy

        self._chance = self._chance or Chance()
        load(entry.source)
        self._chance.begin_game(seed)

    def _prepare(self, question: wire.Prepare) -> None:
        with contextlib.ExitStack() as stack:
            if question.needs_kernel:  # compiling makes a great many objects, and few are garbage
                gc.disable()
                stack.callback(gc.enable)
            if question.needs_kernel or "qtcheckers.kernel" in sys.modules:
                from ..kernel.cache import reporting_progress  # late: numba is slow to import

                stack.enter_context(
                    reporting_progress(lambda done: self._send(wire.Compiling(done)))
                )
                stack.callback(choices, Position.start())  # else the first turn would pay for it
            self._thinker.option_values = question.options
            self._thinker.prepare(wire.unpack_rules(question.rules))

    def _dismiss(self) -> None:
        """Also flushes what the plugin has left open, as the end of a program doesn't always."""
        thinker, self._thinker = self._thinker, Thinker()
        try:
            thinker.close()
        finally:
            for item in gc.get_objects():
                if type(item) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
                    with contextlib.suppress(OSError, ValueError):
                        item.flush()
            with contextlib.suppress(OSError):
                os.write(2, END_OF_GAME)

    def _turn(self, question: wire.Think, stop: threading.Event) -> Turn:
        position = wire.unpack_position(question.position)
        self._history[question.history_kept :] = [
            (wire.unpack_position(before), Move(path)) for before, path in question.history_added
        ]
        self._reported_at, self._held_back = 0, None
        drawn = {move: move for move in map(Move, question.moves) if len(move.path) > 2}
        ends = ((path[0], path[-1]) for path in question.moves if path)
        return Turn(
            position,
            seconds=question.seconds,
            seed=question.seed,
            options=question.options,
            history=self._history,
            _moves=[drawn.get(move, move) for move in moves_between(position, ends)] or [PASS],
            _is_cancelled=stop.is_set,
            _listener=self._report,
        )

    def _report(self, thought: Thought) -> None:
        self._held_back = thought
        if time.monotonic() - self._reported_at > _REPORT_SECONDS:
            self._send_thought()

    def _send_thought(self) -> None:
        thought, self._held_back, self._reported_at = self._held_back, None, time.monotonic()
        if thought:
            line = [wire.ends(move) for move in thought.line]
            self._send(wire.Thinking(thought.score, line, thought.depth, thought.nodes))

    def _send(self, message: wire.Answer) -> None:
        line = wire.encode(message)
        with self._sending, contextlib.suppress(OSError):
            self._answers.write(line)
            self._answers.flush()


def _where_the_plugin_is() -> wire.Located:
    running = sys._current_frames()[threading.main_thread().ident or 0]
    frames = authors_frames(traceback.extract_stack(running))
    own = [frame for frame in frames if not frame.filename.startswith(sys.base_prefix)]
    own = [frame for frame in own if "site-packages" not in frame.filename] or own
    place = f"{Path(own[-1].filename).name}, line {own[-1].lineno}" if own else ""
    return wire.Located(place, "".join(frames.format()))


def _packed(result: Move | Analysis | AllowedMoves) -> wire.Answer:
    if isinstance(result, AllowedMoves):
        allowed = [(move.path, corners) for move, corners in result.allowed.items()]
        return wire.HouseRuleAnswer(allowed, result.forbidden_jumps)
    if isinstance(result, Move):
        return wire.Chosen(result.path)
    costs = [(wire.ends(move), cost) for move, cost in result.costs.items()]
    lines = [[move.path for move in line] for line in result.lines.values() if line]
    return wire.Analysed(costs, dict(result.moves_to_finish), lines)
