"""A folder of bots as students hand them in, and the file of each that has its hook."""

import re
from pathlib import Path

from ..core.errors import InputError
from .faults import Fault
from .sources import Origin, Source, code_of, files_in, files_of, reason_to_skip

_HOOK = re.compile(r"\bqtcheckers_strategies\b")
_USUAL_NAMES = ("__init__", "bot", "main")


def find_submissions(folder: Path) -> list[Source]:
    """Each file and subfolder, but for hidden ones, tests, and what a bot beside it uses."""
    try:
        paths = [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "__"))]
    except OSError as error:
        raise InputError(f"can't read {folder}: {error.strerror}") from None
    sources = [Source.of_path(path, Origin.SUBMISSION) for path in paths]
    bots = [source for source in sources if _HOOK.search(code_of(source.path))]
    used = {file for bot in bots for file in files_of(bot)}

    def is_entered(source: Source) -> bool:
        if source in bots:
            return source.path.is_dir() or not reason_to_skip(source)
        return used.isdisjoint(files_in(source.path)) and not reason_to_skip(source)

    return [*filter(is_entered, sources)]


def main_file(submission: Path) -> Path:
    """The topmost file that names the hook. It may lie deeper, as after unpacking an archive."""
    if not submission.is_dir():
        if submission.suffix.lower() != ".py":
            raise Fault("it is neither a .py file nor a folder. If it is an archive, unpack it")
        return submission
    files = [
        file
        for file in files_in(submission)
        if not file.name.startswith((".", "test_")) and _HOOK.search(code_of(file))
    ]
    if not files:
        raise Fault("none of its .py files has the hook qtcheckers_strategies")
    depth = min(len(file.parts) for file in files)
    topmost = {file.stem: file for file in files if len(file.parts) == depth}
    if usual := [name for name in (*_USUAL_NAMES, submission.name) if name in topmost]:
        return topmost[usual[0]]
    if len(topmost) > 1:
        raise Fault(f"{' and '.join(topmost)} each have a bot: call the one that plays bot.py")
    return next(iter(topmost.values()))
