"""The frozen app's entry point."""

import ctypes
import multiprocessing
import os
import sys

from qtcheckers.cli import main


def restore_the_users_environment():
    """Programs that we start, such as an engine or a file manager, must not load our libraries."""
    ours = sys._MEIPASS
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):  # our Qt has its own `qt.conf`
        os.environ.pop(name, None)
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    if sys.platform == "win32":
        os.add_dll_directory(ours)  # unlike the bootloader's setting, this one isn't inherited
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        folders = os.environ.get("PATH", "").split(os.pathsep)
        os.environ["PATH"] = os.pathsep.join(f for f in folders if not f.startswith(ours))
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our own children set it all up again


multiprocessing.freeze_support()  # for a plugin with a process pool
restore_the_users_environment()
sys.exit(main())
