"""Gets bundled code ready without holding up the other threads.

Compiling holds the GIL, so this process only ever loads from the cache. Where that lacks
something, a child process compiles it first.
"""

import threading
from contextlib import closing, suppress

from ..core.position import Position
from ..core.rules import Rules
from . import wire
from .api import choices
from .child import Child
from .faults import Cancelled
from .player import PREPARE_SECONDS, HostedPlayer, LocalPlayer, Player, Progress

_POLL_SECONDS = 0.02
_compiling = threading.Lock()  # six seats of one level need one child, not six


def get_ready(player: Player, rules: Rules, cancel: threading.Event, progress: Progress) -> None:
    """Like `player.prepare`. `progress` is called only if there is something to compile."""
    if not _loads(player, rules, cancel):
        progress(0)
        while not _compiling.acquire(timeout=_POLL_SECONDS):
            if cancel.is_set():
                raise Cancelled
        try:
            if not _loads(player, rules, cancel):
                _compile_in_child(player, rules, cancel, progress)
        finally:
            _compiling.release()
    choices(Position.start())
    player.prepare(rules, cancel)


def _loads(player: Player, rules: Rules, cancel: threading.Event) -> bool:
    from ..kernel.cache import NotCompiled, only_loading  # late: numba is slow to import

    with suppress(NotCompiled), only_loading():
        choices(Position.start())  # for a stranger's plugin, our kernel lists the moves
        if isinstance(player, LocalPlayer):
            player.prepare(rules, cancel)
        return True
    return False


def _compile_in_child(
    player: Player, rules: Rules, cancel: threading.Event, progress: Progress
) -> None:
    if isinstance(player, LocalPlayer):
        with closing(HostedPlayer(player.entry, player.options, progress)) as twin:
            twin.prepare(rules, cancel)
    else:
        with closing(Child("kernel")) as child:
            question = wire.Prepare(wire.pack_rules(rules), needs_kernel=True)
            child.ask(question, PREPARE_SECONDS, "it didn't compile in time", cancel)
