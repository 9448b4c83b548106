"""The child process: loads one plugin, and answers the app's questions about it."""

import faulthandler
import json
import os
import queue
import sys
import threading
import time
from typing import BinaryIO

from ..core.move import PASS
from ..core.position import Position, moves_between
from ..formats.words import variant_line
from . import wire
from .api import Thinker, Thought, Turn, choices
from .entries import Entry
from .faults import Fault
from .lifeline import hold_on, kill_tree
from .loading import load
from .local import answer, instantiate
from .wire import Message

_REPORT_SECONDS = 0.05


def serve(lifeline: int) -> None:
    hold_on(lifeline)
    # The plugin must not read our questions, nor print into our answers.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    faulthandler.enable()
    _Host(questions, answers).run()


class _Host:
    def __init__(self, questions: BinaryIO, answers: BinaryIO) -> None:
        self._questions, self._answers = questions, answers
        self._pending: queue.SimpleQueue[tuple[Message, threading.Event]] = queue.SimpleQueue()
        self._sending = threading.Lock()
        self._reported_at = 0.0
        self._thinker = Thinker()

    def run(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            question, cancel = self._pending.get()
            try:
                self._send(self._answer(question, cancel))
            except BaseException as error:  # even an exit() is the plugin's fault, not our end
                fault = Fault.of(error)
                self._send({"fault": [fault.cause, fault.details]})

    def _listen(self) -> None:
        cancel = threading.Event()
        for line in self._questions:
            question = json.loads(line)
            if question["do"] == "cancel":
                cancel.set()
            else:
                cancel = threading.Event()
                self._pending.put((question, cancel))
        kill_tree(os.getpid())
        os._exit(0)

    def _answer(self, question: Message, cancel: threading.Event) -> Message:
        match question["do"]:
            case "describe":
                source = wire.unpack_source(question["source"])
                loaded = load(source)
                return {
                    "entries": [
                        wire.pack_entry(Entry.describe(source, t)) for t in loaded.thinkers
                    ],
                    "variants": [variant_line(variant) for variant in loaded.variants],
                }
            case "create":
                self._thinker = instantiate(wire.unpack_entry(question["entry"]))
            case "prepare":
                if question["kernel"] or "qtcheckers.kernel" in sys.modules:
                    choices(
                        Position.start()
                    )  # loads the kernel, which the first turn would pay for
                self._thinker.prepare(wire.unpack_rules(question["rules"]))
            case "think":
                return wire.pack_answer(answer(self._thinker, self._turn(question, cancel)))
            case "close":
                self._thinker.close()
        return {}

    def _turn(self, question: Message, cancel: threading.Event) -> Turn:
        position = wire.unpack_position(question["position"])
        self._reported_at = 0
        return Turn(
            position,
            seconds=question["seconds"],
            seed=question["seed"],
            options=question["options"],
            _moves=moves_between(position, filter(None, question["moves"])) or [PASS],
            _cancel=cancel,
            _listener=self._report,
        )

    def _report(self, thought: Thought) -> None:
        if time.monotonic() - self._reported_at > _REPORT_SECONDS:
            self._reported_at = time.monotonic()
            self._send({"thought": wire.pack_thought(thought)})

    def _send(self, message: Message) -> None:
        line = json.dumps(message).encode() + b"\n"
        with self._sending:
            self._answers.write(line)
            self._answers.flush()
