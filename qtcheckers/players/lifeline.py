"""Starts child processes that can't outlive their parent, however it ends."""

import faulthandler
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import BinaryIO

if sys.platform == "win32":
    from ._windows_job import Job

HOST_FLAG = "--host"  # followed by what the child is for, and its end of the lifeline
_REAP_SECONDS = 2


class Tethered:
    """Owns a child of ours, with pipes to it, and all that it starts."""

    def __init__(self, role: str, stderr: int | None = subprocess.PIPE) -> None:
        frozen = getattr(sys, "frozen", False)
        # -P: a stray random.py in the starting folder must not be imported.
        command = [sys.executable, *([] if frozen else ["-P", "-m", "qtcheckers"]), HOST_FLAG, role]
        self.is_alive = True
        self._ending = threading.Lock()
        pipe = subprocess.PIPE
        # So that a set of strings has one order, and a seed gives a bot the same game.
        environment = os.environ | {"PYTHONHASHSEED": "0"}
        if sys.platform == "win32":
            self._job = Job()
            self.process = self._job.start(
                [*command, "-1"], stdin=pipe, stdout=pipe, stderr=stderr, env=environment
            )
            return
        childs_end, self._lifeline = os.pipe()
        try:
            self.process = subprocess.Popen(
                [*command, str(childs_end)],
                stdin=pipe,
                stdout=pipe,
                stderr=stderr,
                env=environment,
                pass_fds=[childs_end],
                start_new_session=True,
            )
        except OSError:
            os.close(self._lifeline)
            raise
        finally:
            os.close(childs_end)

    def send(self, data: bytes) -> None:
        assert self.process.stdin
        with suppress(OSError, ValueError):  # a dead child shows itself by the end of its output
            self.process.stdin.write(data)
            self.process.stdin.flush()

    def allow_to_linger(self) -> None:
        """Our end no longer ends it. It must have called `linger`, which sets its own limit."""
        if sys.platform == "win32":
            self._job.hand_over(self.process)

    def kill(self) -> None:
        with self._ending:
            if not self.is_alive:
                return
            self.is_alive = False
            if sys.platform == "win32":
                self._job.end()
            else:
                with suppress(OSError):
                    os.killpg(self.process.pid, signal.SIGKILL)
                os.close(self._lifeline)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_REAP_SECONDS)
        with suppress(OSError):
            assert self.process.stdin
            self.process.stdin.close()


def hold_on(childs_end: int) -> None:
    """In the child: has Linux end its whole process group when the parent's end closes.

    That works even while a plugin holds the GIL. Windows has the job object for it, and elsewhere
    the child notices its input closing.
    """
    if sys.platform == "linux":
        import fcntl

        signal.signal(signal.SIGIO, signal.SIG_DFL)
        fcntl.fcntl(childs_end, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(childs_end, fcntl.F_SETFL, os.O_ASYNC)


def take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """In the child: the pipes from and to the parent, out of the way of `input` and `print`."""
    questions = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    try:
        os.dup2(2, 1)
    except OSError:  # a program without a console has no stderr
        os.dup2(nothing, 1)
    return questions, answers


def linger(childs_end: int, seconds: float) -> None:
    """In the child: lives on without the parent, but no longer than that."""
    if sys.platform == "linux":
        os.close(childs_end)
    timer = threading.Timer(seconds, end_own_tree)
    timer.daemon = True
    timer.start()
    faulthandler.dump_traceback_later(seconds + 1, exit=True, file=2)  # needs no GIL


def end_own_tree() -> None:
    """In the child. On Windows the job object ends the rest."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(0)
