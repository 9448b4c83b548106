"""Unpacks what students hand in: zip archives, within limits, and notebooks."""

import re
import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath

import msgspec

from ..core.errors import InputError, shorten
from ..players.sources import CLUTTER

PACKED = (".zip", ".ipynb")
MOST_BYTES, MOST_FILES = 500_000_000, 20_000  # of one archive, unpacked
_WRITES_A_FILE = re.compile(r"\s*%%(?:writefile|file)\s+(?:-a\s+)?([\w.-]+\.py)\s*\n")
_MAGIC = re.compile(r"^([ \t]*)[%!][a-zA-Z].*$", re.MULTILINE)
_DEFINES_A_BOT = re.compile(r"^(class\s|def\s+qtcheckers_strategies)", re.MULTILINE)
_HOOK = """
import qtcheckers


@qtcheckers.hookimpl
def qtcheckers_strategies():
    classes = [value for value in globals().values() if isinstance(value, type)]
    own = [c for c in classes if c.__module__ == __name__ and hasattr(c, "name")]
    return [c for c in reversed(own) if issubclass(c, qtcheckers.Strategy)]
"""


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def unpack(archive: Path, folder: Path) -> None:
    """Raises InputError before it writes anything, if the archive is too large or leads outside."""
    try:
        with zipfile.ZipFile(archive) as opened:
            members = [member for member in opened.infolist() if not member.is_dir()]
            paths = {member: _path_of(member, archive.name) for member in members}
            paths = {m: path for m, path in paths.items() if CLUTTER.isdisjoint(path.parts)}
            if len(paths) > MOST_FILES or sum(m.file_size for m in paths) > MOST_BYTES:
                limits = f"{MOST_BYTES // 10**6} MB or {MOST_FILES:,} files"
                raise InputError(f"{archive.name} holds more than the limit of {limits}")
            folder.mkdir(parents=True, exist_ok=True)
            for member, path in paths.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                with opened.open(member) as packed, (folder / path).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except OSError as error:
        raise InputError(f"{archive.name} can't be unpacked: {error.strerror}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError) as error:
        cause = "it has a password" if "encrypted" in str(error) else error
        raise InputError(f"{archive.name} can't be unpacked: {cause}") from None


def _path_of(member: zipfile.ZipInfo, archive: str) -> PurePosixPath:
    path = PurePosixPath(member.filename.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or re.search(r"(^|/)\w:", str(path)):
        raise InputError(f"{archive} would write outside its folder: {shorten(member.filename)}")
    return path


def convert_notebook(notebook: Path, folder: Path) -> None:
    """Its code up to the last class or hook becomes a module. What follows only tries it out."""
    try:
        cells = msgspec.json.decode(notebook.read_text("utf-8-sig"), type=_Notebook).cells
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise InputError(f"{notebook.name} is no notebook: {error}") from None
    folder.mkdir(exist_ok=True)
    code = []
    for text in ("".join(cell.source) for cell in cells if cell.cell_type == "code"):
        if written := _WRITES_A_FILE.match(text):
            if not (folder / written[1]).exists():
                (folder / written[1]).write_text(text[written.end() :], "utf-8")
        elif _DEFINES_A_BOT.search(text) or not re.search(r"play_match\(|^\s*%%", text):
            code.append(_MAGIC.sub(r"\1pass", text))
    while code and not _DEFINES_A_BOT.search(code[-1]):
        code.pop()
    module, text = folder / f"{notebook.stem}.py", "\n\n".join(code) + "\n"
    if code and not module.exists():
        module.write_text(text if "qtcheckers_strategies" in text else text + _HOOK, "utf-8")
