"""A folder of bots as students hand them in, and the file of each that has its hook."""

import re
from pathlib import Path

from ..core.errors import InputError
from .faults import Fault
from .sources import Origin, Source, code_of, files_in, files_of, reason_to_skip

HOOK = re.compile(r"\bqtcheckers_strategies\b")
_TEST = re.compile(r"(tests?|conftest|tests?_.*|.*_tests?)\.py|tests", re.IGNORECASE)
_USUAL_NAMES = ("__init__", "bot", "main")


def is_test(path: Path) -> bool:
    return bool(_TEST.fullmatch(path.name))


def find_submissions(folder: Path) -> list[Source]:
    """Each file and subfolder, but for hidden ones, tests, and what a bot beside it uses."""
    try:
        paths = [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "__"))]
    except OSError as error:
        raise InputError(f"can't read {folder}: {error.strerror}") from None
    sources = [Source.of_path(path, Origin.SUBMISSION) for path in paths if not is_test(path)]
    bots = [source for source in sources if HOOK.search(code_of(source.path))]
    used = {file for bot in bots for file in files_of(bot)}

    def is_entered(source: Source) -> bool:
        if source in bots:
            return source.path.is_dir() or not reason_to_skip(source)
        return used.isdisjoint(files_in(source.path)) and not reason_to_skip(source)

    return [*filter(is_entered, sources)]


def files_with_the_hook(submission: Path) -> list[Path]:
    """Its tests count only if nothing else has it."""
    code = {file: code_of(file) for file in files_in(submission) if not file.name.startswith(".")}
    files = [file for file, text in code.items() if HOOK.search(text)]
    files = files or [file for file, text in code.items() if "def qtcheckers_" in text]
    parts = {file: map(Path, file.relative_to(submission).parts) for file in files}
    return [file for file in files if not any(map(is_test, parts[file]))] or files


def main_file(submission: Path) -> Path:
    """The topmost file that names the hook. It may lie deeper, as after unpacking an archive."""
    if not submission.is_dir():
        if submission.suffix.lower() != ".py":
            raise Fault("it is no .py file, notebook, zip file or folder")
        return submission
    if not (files := files_with_the_hook(submission)):
        names = [file.name for file in files_in(submission)]
        if any(name.lower().endswith(".py") for name in names):
            raise Fault("none of its .py files has the hook qtcheckers_strategies")
        raise Fault(
            f"it has no Python code, only {', '.join(names[:3])}" if names else "it is empty"
        )
    depth = min(len(file.parts) for file in files)
    topmost = [file for file in files if len(file.parts) == depth]
    for name in (*_USUAL_NAMES, submission.name):
        if len(usual := [file for file in topmost if file.stem == name]) == 1:
            return usual[0]
    if len(topmost) > 1:
        listed = " and ".join(file.relative_to(submission).as_posix() for file in topmost)
        raise Fault(f"{listed} each have a bot: keep one, or call the one that plays bot.py")
    return topmost[0]
