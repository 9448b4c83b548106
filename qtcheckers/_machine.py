"""What this computer offers a process."""

import os


def usable_cores() -> int:
    """By the process's affinity, where the system has one: a container may get only a few."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
