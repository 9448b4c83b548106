"""A Windows job object: when its last handle closes, every process in it ends."""

import ctypes
import subprocess
import sys
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4
_EXTENDED_LIMITS = 9
_KILL_ON_JOB_CLOSE = 0x2000
_SAME_ACCESS = 0x2

_kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel32.CreateJobObjectW.restype = _kernel32.GetCurrentProcess.restype = wintypes.HANDLE


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("io", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


def _check(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


def _handle_of(process: Any) -> wintypes.HANDLE:
    return wintypes.HANDLE(int(process._handle))


class Job:
    """Owns one such object."""

    def __init__(self) -> None:
        self._handle = wintypes.HANDLE(_check(_kernel32.CreateJobObjectW(None, None)))
        limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
        where, size = ctypes.byref(limits), ctypes.sizeof(limits)
        _check(_kernel32.SetInformationJobObject(self._handle, _EXTENDED_LIMITS, where, size))

    def start(self, command: list[str], **pipes: Any) -> "subprocess.Popen[bytes]":
        """The child is in the job before it runs, so nothing that it starts can escape."""
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        process = subprocess.Popen(command, creationflags=flags | _CREATE_SUSPENDED, **pipes)
        try:
            _check(_kernel32.AssignProcessToJobObject(self._handle, _handle_of(process)))
        except OSError:
            process.kill()
            raise
        ctypes.WinDLL("ntdll").NtResumeProcess(_handle_of(process))
        return process

    def hand_over(self, process: "subprocess.Popen[bytes]") -> None:
        """Gives the child a handle too, so the job lasts as long as either of us."""
        us = wintypes.HANDLE(_kernel32.GetCurrentProcess())
        copy = ctypes.byref(wintypes.HANDLE())
        _kernel32.DuplicateHandle(us, self._handle, _handle_of(process), copy, 0, 0, _SAME_ACCESS)

    def end(self) -> None:
        _kernel32.TerminateJobObject(self._handle, 1)
        _kernel32.CloseHandle(self._handle)
