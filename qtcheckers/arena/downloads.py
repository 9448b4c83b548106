"""Copies a class's submissions, as Moodle or Canvas give them, into a folder for each student."""

import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..core.errors import InputError, printable
from ..players.sources import CLUTTER, Origin, Source, code_of, files_in
from ..players.submissions import HOOK, find_submissions, is_test
from .archives import PACKED, convert_notebook, unpack
from .entrants import LeftOut

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<name>[^_]+)(_LATE|_late)?_(?P<id>\d{3,})_(?P<number>\d{3,})_(?P<file>.+)"
)
_HANDED_IN_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas then calls it bot-1.py


@contextmanager
def copied_submissions(
    given: Path, spared: Path | None
) -> Iterator[tuple[list[Source], list[LeftOut]]]:
    """Those that may play, and those that can't be unpacked. `spared` is no submission."""
    with tempfile.TemporaryDirectory(prefix="qtcheckers-", ignore_cleanup_errors=True) as scratch:
        folder = _copy(given, Path(scratch, "class"), spared)
        _group_by_student(folder)
        left_out = []
        for path in sorted(folder.iterdir()):
            try:
                _unpack_submission(path)
            except InputError as error:
                name = path.name if path.is_dir() else path.stem
                left_out.append(LeftOut(printable(name), printable(str(error))))
                shutil.move(path, tempfile.mkdtemp(dir=scratch))
        yield find_submissions(folder), left_out


@contextmanager
def unpacked(packed: Path) -> Iterator[Source]:
    """One archive or notebook."""
    with tempfile.TemporaryDirectory(prefix="qtcheckers-", ignore_cleanup_errors=True) as scratch:
        _unpack_submission(Path(shutil.copy(packed, scratch)))
        yield Source.of_path(Path(scratch, packed.stem), Origin.SUBMISSION)


def _copy(given: Path, copy: Path, spared: Path | None) -> Path:
    def ignored(folder: str, names: list[str]) -> list[str]:
        return [n for n in names if n in CLUTTER or Path(folder, n).absolute() == spared]

    def copy_file(source: str, target: str) -> None:
        if Path(source).is_file():  # not a broken link, or a pipe
            shutil.copyfile(source, target)

    if given.is_dir():
        try:
            shutil.copytree(given, copy, ignore=ignored, copy_function=copy_file)
        except shutil.Error as error:
            raise InputError(f"can't copy {given}: {error.args[0][0][2]}") from None
        for folder in (copy, *filter(Path.is_dir, copy.rglob("*"))):
            folder.chmod(0o700)  # the teacher's may be read-only
        return copy
    if not given.exists():
        raise InputError(f"there is no folder or zip file {given}")
    unpack(given, copy)
    inside = [path for path in copy.iterdir() if not path.name.startswith(".")]
    return inside[0] if len(inside) == 1 and _holds_a_class(inside[0]) else copy


def _holds_a_class(folder: Path) -> bool:
    """As when a teacher has zipped the folder itself."""
    if not folder.is_dir() or _MOODLE.fullmatch(folder.name):
        return False
    paths = list(folder.iterdir())
    bots = [p for p in paths if p.suffix in PACKED or (HOOK.search(code_of(p)) and not is_test(p))]
    return len(bots) > 1 or any(map(_student_of, paths))


def _student_of(path: Path) -> re.Match[str] | None:
    return _MOODLE.fullmatch(path.name) or (
        _CANVAS.fullmatch(path.name) if path.is_file() else None
    )


def _group_by_student(folder: Path) -> None:
    """Two students of one name keep their numbers. Of two files of one name, the later stays."""
    found = {path: match for path in sorted(folder.iterdir()) if (match := _student_of(path))}
    namesakes = Counter(name for name, _ in {(m["name"], m["id"]) for m in found.values()})
    for path, match in sorted(found.items(), key=lambda p: int(p[1].groupdict().get("number", 0))):
        name = match["name"].strip(". ")
        is_taken = namesakes[match["name"]] > 1 or not name
        own = folder / (f"{name} ({match['id']})" if is_taken else name)
        own.mkdir(exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, own, dirs_exist_ok=True)
            shutil.rmtree(path)
        else:
            file = _HANDED_IN_AGAIN.sub("", match["file"]) if match.re is _CANVAS else match["file"]
            path.replace(own / (file.strip(".") or path.name))


def _unpack_submission(path: Path) -> None:
    """An archive or a notebook counts only where no file beside it has the hook."""
    if path.is_file() and path.suffix.lower() in PACKED:
        _unpack_file(path, path.with_suffix(""))
    folder = path if path.is_dir() else path.with_suffix("")
    for suffix in PACKED:
        code = (file for file in files_in(folder) if not is_test(file))
        if folder.is_dir() and not any(HOOK.search(code_of(file)) for file in code):
            for file in files_in(folder):
                if file.suffix.lower() == suffix:
                    _unpack_file(file, file.parent)


def _unpack_file(file: Path, folder: Path) -> None:
    (unpack if file.suffix.lower() == ".zip" else convert_notebook)(file, folder)
    file.unlink()
