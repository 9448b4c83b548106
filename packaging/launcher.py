"""The frozen app's entry point."""

import os
import sys

from qtcheckers.cli import main

# Programs that we start, such as CCP engines, must load the system's libraries and not ours.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our own children set it up again

sys.exit(main())
