"""Opens the window, or says what this computer lacks for it."""

import ctypes
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Mapping

from ..core.errors import InputError

# For each system library that Qt loads: its package on Debian, and on Fedora.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def open_window(chosen: Namespace) -> None:
    if missing := missing_for_window(os.environ):
        raise InputError(missing)
    gc.disable()  # starting makes many objects and no garbage; the window collects from then on
    from ..ui.app import run

    run(chosen.file, chosen.third_party)


def missing_for_window(environment: Mapping[str, str]) -> str:
    """Qt aborts the process when something is missing, so look before it does."""
    if not sys.platform.startswith("linux"):
        return ""
    problems = []
    if missing := missing_packages(environment):
        debian, fedora = (" ".join(dict.fromkeys(names)) for names in zip(*missing, strict=True))
        problems.append(
            f"Qt needs system libraries: run 'sudo apt install {debian}' "
            f"(on Fedora 'sudo dnf install {fedora}')"
        )
    if _platform(environment) == "xcb" and not environment.get("DISPLAY"):
        problems.append(
            "there is no display: start QtCheckers from a desktop, through 'ssh -X', or with "
            "'xvfb-run' after 'sudo apt install xvfb'"
        )
    return "; and ".join(problems)


def missing_packages(environment: Mapping[str, str]) -> list[tuple[str, str]]:
    """On Linux: each by its names on Debian and on Fedora."""
    wanted = QT_LIBRARIES | (X11_LIBRARIES if _platform(environment) == "xcb" else {})
    return [packages for library, packages in wanted.items() if not _loads(library)]


def _platform(environment: Mapping[str, str]) -> str:
    usual = "wayland" if environment.get("WAYLAND_DISPLAY") else "xcb"
    return environment.get("QT_QPA_PLATFORM") or usual


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
