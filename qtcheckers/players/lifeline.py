"""Starts child processes that can't outlive their parent, however it ends."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

HOST_FLAG = "--host-plugin"


def start_host() -> tuple["subprocess.Popen[bytes]", int]:
    """The child, and the end of a pipe that must stay open for as long as it is to live."""
    frozen = getattr(sys, "frozen", False)
    # -P: a stray random.py in the starting folder must not be imported.
    command = [sys.executable, *([] if frozen else ["-P", "-m", "qtcheckers"]), HOST_FLAG]
    childs_end, parents_end = os.pipe()
    pipe = subprocess.PIPE
    try:
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
            child = subprocess.Popen(
                [*command, "-1"], stdin=pipe, stdout=pipe, stderr=pipe, creationflags=flags
            )
        else:
            child = subprocess.Popen(
                [*command, str(childs_end)],
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                pass_fds=[childs_end],
                start_new_session=True,
            )
    except OSError:
        os.close(parents_end)
        raise
    finally:
        os.close(childs_end)
    return child, parents_end


def hold_on(childs_end: int) -> None:
    """In the child: has Linux end its whole process group when the parent's end closes.

    That works even while a plugin holds the GIL. Elsewhere the host notices its input closing.
    """
    if sys.platform == "linux":
        import fcntl

        signal.signal(signal.SIGIO, signal.SIG_DFL)
        fcntl.fcntl(childs_end, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(childs_end, fcntl.F_SETFL, os.O_ASYNC)


def kill_tree(pid: int) -> None:
    """Ends a child of `start_host`, and whatever it has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            command = ["taskkill", "/F", "/T", "/PID", str(pid)]
            subprocess.run(command, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
        else:
            os.killpg(pid, signal.SIGKILL)
