"""Builds the self-contained app for this system into dist/: python3 packaging/build_app.py"""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT, DIST, WORK = HERE.parent, HERE.parent / "dist", HERE.parent / "build" / "app"
APP = DIST / "qtcheckers"
APP_ID = "org.qtcheckers.QtCheckers"
NOT_SHIPPED = {"altgraph", "pefile", "pip", "pyinstaller-hooks-contrib", "setuptools"}
XZ_LEVEL = 3
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def run(*command: object, **environment: str) -> None:
    subprocess.run(list(map(str, command)), check=True, env=os.environ | environment)


def enter_clean_environment() -> None:
    """PyInstaller takes in whatever it finds, so it gets an environment with nothing else."""
    python = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(sys.executable, "-m", "venv", WORK / "venv")
    run(python, "-m", "pip", "install", "-c", HERE / "constraints.txt", ROOT, "pyinstaller")
    run(python, __file__, "--inside")


def draw_icon(path: Path) -> Path:
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icon.svg")).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        sys.exit(f"can't write {path}")
    return path


def copy(source: Path, folder: Path, name: str = "") -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, folder / (name or source.name))


def collect_licences(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    python = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    copy(next(notice for path in python for notice in path.glob("LICENSE*.txt")), folder / "python")
    for library in metadata.distributions():  # this environment has nothing else
        name = library.name.lower()
        files = [] if name in NOT_SHIPPED else library.files or []
        notices = [f for f in files if f.name.upper().startswith(("LICEN", "COPYING"))]
        for notice in (f for f in notices if f.parts[0].endswith("dist-info")):
            copy(Path(notice.locate()), folder / name, "-".join(notice.parts[1:]))
    if not shutil.which("dpkg"):
        return
    for file in (APP / "_internal").glob("lib*.so*"):
        found = subprocess.run(["dpkg", "-S", f"*/{file.name}"], capture_output=True, text=True)
        notice = Path("/usr/share/doc", found.stdout.partition(":")[0], "copyright")
        if notice.exists() and not file.is_symlink():
            copy(notice, folder / notice.parent.name)


def needed_glibc() -> tuple[int, int]:
    """The newest version that any of the app's programs and libraries asks for."""
    files = [APP / "qtcheckers", *(file for file in APP.rglob("*.so*") if file.is_file())]
    headers = subprocess.run(["objdump", "-p", *files], capture_output=True, text=True).stdout
    return max((2, int(minor)) for minor in re.findall(r" GLIBC_2\.(\d+)", headers))


def build_deb() -> None:
    from qtcheckers.cli.window import QT_LIBRARIES, X11_LIBRARIES

    tree, linux = WORK / "deb", HERE / "linux"
    share = tree / "usr" / "share"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(APP, tree / "usr" / "lib" / "qtcheckers", symlinks=True)
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / "qtcheckers").symlink_to("../lib/qtcheckers/qtcheckers")
    copy(linux / f"{APP_ID}.desktop", share / "applications")
    copy(linux / f"{APP_ID}.metainfo.xml", share / "metainfo")
    copy(linux / f"{APP_ID}.mime.xml", share / "mime" / "packages", f"{APP_ID}.xml")
    copy(ROOT / "resources" / "icon.svg", share / "icons/hicolor/scalable/apps", f"{APP_ID}.svg")
    draw_icon(share / "icons/hicolor/256x256/apps" / f"{APP_ID}.png")
    copy(ROOT / "LICENSE", share / "doc" / "qtcheckers", "copyright")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = (
        (linux / "control")
        .read_text("utf-8")
        .format(
            version=VERSION,
            architecture=architecture,
            kilobytes=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
            libc=".".join(map(str, needed_glibc())),
            qt=", ".join(debian for debian, _ in (QT_LIBRARIES | X11_LIBRARIES).values()),
        )
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "control").write_text(control, "utf-8")
    package = DIST / f"qtcheckers_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{XZ_LEVEL}", "--build", tree, package)


def build_installer(app: Path, work: Path, **more: str) -> Path:
    installer = DIST / f"qtcheckers-{VERSION}-setup.exe"
    defines = {
        "FILES": app / "*",
        "NOTICE": app / "licences" / "NOTICE",
        "ICON": work / "icon.ico",
        "VERSION": VERSION,
        "OUTPUT": installer,
    }
    flags = (f"-D{name}={value}" for name, value in (defines | more).items())
    run("makensis", "-V2", *flags, HERE / "installer.nsi")
    return installer


def ship_compiled_code() -> None:
    """The app itself compiles it, for a level of processor that nearly every PC has."""
    if platform.machine().lower() not in ("x86_64", "amd64") or sys.platform == "darwin":
        return
    shipped, cache = APP / "_internal" / "qtcheckers" / "compiled", WORK / "cache"
    shutil.rmtree(cache, ignore_errors=True)
    shipped.mkdir()  # which makes the app aim at that level
    for command in (["compile"], ["perft", "3"]):
        run(APP / "qtcheckers", *command, NUMBA_CACHE_DIR=str(cache))
    shutil.copytree(cache / "qtcheckers-compiled", shipped, dirs_exist_ok=True)


def build() -> None:
    icon = draw_icon(WORK / ("icon.icns" if sys.platform == "darwin" else "icon.ico"))
    options = ["--noconfirm", "--clean", "--log-level=WARN", "--distpath", DIST, "--workpath", WORK]
    pyinstaller = [sys.executable, "-P", "-m", "PyInstaller", *options, HERE / "qtcheckers.spec"]
    run(*pyinstaller, QTCHECKERS_ICON=str(icon))
    ship_compiled_code()
    stem = DIST / f"qtcheckers-{VERSION}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        folder = WORK / "QtCheckers"
        shutil.rmtree(folder, ignore_errors=True)
        collect_licences(folder / "licences")
        run("ditto", DIST / "QtCheckers.app", folder / "QtCheckers.app")
        run("ditto", "-c", "-k", "--keepParent", folder, f"{stem}.zip")
        return
    collect_licences(APP / "licences")
    if sys.platform == "win32":
        shutil.make_archive(str(stem), "zip", DIST, APP.name)
        if shutil.which("makensis"):
            build_installer(APP, WORK)
        return
    print("The app needs glibc {}.{}".format(*needed_glibc()))
    run("tar", "-C", DIST, "-cJf", f"{stem}.tar.xz", APP.name, XZ_OPT=f"-{XZ_LEVEL} -T0")
    if shutil.which("dpkg-deb"):
        build_deb()


if __name__ == "__main__":
    if "--inside" in sys.argv:
        build()
    else:
        enter_clean_environment()
