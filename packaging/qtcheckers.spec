# The PyInstaller recipe for Linux, Windows and macOS. Run build_app.py, which supplies the icon.
import os
import platform
import re
import sys
from importlib.metadata import version
from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

PACKAGES = ["qtcheckers", "qtcheckers_baselines", "qtcheckers_engine", "qtcheckers_variants"]
# A drop-in plugin may import any of the standard library, but for these.
LEFT_OUT = """antigravity curses dbm distutils ensurepip idlelib lib2to3 nis pydoc_data readline
    setuptools test this tkinter turtle turtledemo venv PySide6.QtDBus
    PySide6.QtNetwork qtcheckers_engine.training qtcheckers.arena.cluster
    qtcheckers.learning.environment gymnasium pettingzoo sklearn""".split()
UNUSED = re.compile(
    r"Qt6?(Network|OpenGL|Qml|Quick|Pdf|Virtual|EglF|WlShell)|opengl32sw|(omp|tbb)pool"
    r"|plugins/(egl|generic|xcbgl|wayland-graphics|imageformats/(?!(lib)?qsvg))"
    r"|libq(gtk3|eglfs|linuxfb|minimal|vkkhr|vnc)|wl-shell|translations/(?!qtbase_(de|zh_CN)|qtcheckers)"
)
# Of the build machine's libraries we keep Python's needs, and the X helpers that desktops lack.
KEPT_SYSTEM_LIBRARIES = """libpython* libbz2* libffi* liblzma* libsqlite3* libssl* libcrypto*
    libxcb-cursor* libxcb-icccm* libxcb-image* libxcb-keysyms* libxcb-render-util* libxcb-util*""".split()


def is_wanted(name):
    return name not in LEFT_OUT and not {"test", "tests", "__main__"} & set(name.split("."))


standard = [
    name
    for top in sys.stdlib_module_names
    if not top.startswith("_") and top not in LEFT_OUT and find_spec(top)
    for name in (collect_submodules(top, is_wanted) if find_spec(top).submodule_search_locations else [top])
]
ours = [name for p in [*PACKAGES, "websockets"] for name in collect_submodules(p, is_wanted)]
analysis = Analysis(
    ["launcher.py"],
    hiddenimports=standard + ours,
    datas=copy_metadata("qtcheckers") + [d for p in PACKAGES for d in collect_data_files(p)],
    excludes=LEFT_OUT,
    # The compiled cache and a match's journal go by these sources.
    module_collection_mode=dict.fromkeys(["qtcheckers.core", "qtcheckers.kernel", *PACKAGES[1:3]], "py"),
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(KEPT_SYSTEM_LIBRARIES)


def used(entries):
    names = ((entry, entry[0].replace(os.sep, "/")) for entry in entries)
    return [e for e, name in names if not UNUSED.search(name) and "direct_url" not in name]


def program(name, console):
    icon = None if sys.platform == "linux" else os.environ["QTCHECKERS_ICON"]
    seeded = [("hash_seed=0", None, "OPTION")]  # the bootloader ignores PYTHONHASHSEED
    return EXE(modules, analysis.scripts, seeded, exclude_binaries=True, name=name, console=console, icon=icon)


modules = PYZ(analysis.pure)
programs = [program("qtcheckers", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("qtcheckers-window", console=False))
folder = COLLECT(*programs, used(analysis.binaries), used(analysis.datas), name="qtcheckers")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="QtCheckers.app",
        icon=os.environ["QTCHECKERS_ICON"],
        bundle_identifier="org.qtcheckers.QtCheckers",
        version=version("qtcheckers"),
        info_plist={
            # The wheels that pip took need no newer system than the one that builds.
            "LSMinimumSystemVersion": platform.mac_ver()[0].partition(".")[0] + ".0",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "QtCheckers game", "CFBundleTypeRole": "Editor",
                 "LSHandlerRank": "Owner", "LSItemContentTypes": ["org.qtcheckers.game"]},
            ],
            "UTExportedTypeDeclarations": [
                {"UTTypeIdentifier": "org.qtcheckers.game", "UTTypeDescription": "QtCheckers game",
                 "UTTypeConformsTo": ["public.plain-text"],
                 "UTTypeTagSpecification": {"public.filename-extension": ["qtc"]}},
            ],
            "NSLocalNetworkUsageDescription": "To play with people at other computers.",
        },
    )
