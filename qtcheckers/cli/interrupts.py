"""Ctrl-C ends any command within a second, without a traceback."""

import os
import signal
import sys
import time
from collections.abc import Callable

STATUS = 130
PATIENCE_SECONDS = 0.7  # for the command to stop by itself, and say what it has so far


class Watch:
    """Owns the signal while a command runs.

    Python hears of a signal only between two of its own instructions, which compiled code can put
    off for hours. So a thread listens too, and ends the process if the command doesn't.
    """

    def __init__(self) -> None:
        self._is_interrupted = False
        self._undo: Callable[[], None] = lambda: None

    def start(self) -> None:
        if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
            return
        try:
            signal.signal(signal.SIGINT, self._interrupt)
        except ValueError:  # a script has called us from another thread
            return
        import socket
        import threading

        listening, ringing = socket.socketpair()
        ringing.setblocking(False)
        before = signal.set_wakeup_fd(ringing.fileno())

        def listen() -> None:
            with listening:
                while signals := listening.recv(1):
                    if signals[0] == signal.SIGINT:
                        time.sleep(PATIENCE_SECONDS)
                        os._exit(STATUS)

        def undo() -> None:
            signal.set_wakeup_fd(before)
            signal.signal(signal.SIGINT, signal.default_int_handler)
            ringing.close()

        self._undo = undo
        threading.Thread(target=listen, daemon=True).start()

    def end(self, status: int) -> int:
        if self._is_interrupted:
            os._exit(status)  # no waiting for threads; our child processes end with us
        self._undo()
        return status

    def _interrupt(self, *_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self._is_interrupted = True
        sys.unraisablehook = lambda _: None  # it may arrive in one of LLVM's callbacks
        raise KeyboardInterrupt
