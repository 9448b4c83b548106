"""ChAmiChkrs's three variants. Its files name them by a letter, whichever plugins are on."""

from dataclasses import replace

from .rules import Rules, Variant

_BACK_OK = Rules(stop_anywhere=False, target_lock=False, blockers_count=True)

# Each allows all that the one before does.
VARIANTS = {
    "@": Variant(
        "normal",
        "No backward jumps, and no stopping in other corners.",
        replace(_BACK_OK, backward_jumps=False),
    ),
    "B": Variant("back-ok", "Jumps in any direction, but no stopping in other corners.", _BACK_OK),
    "C": Variant(
        "long-ok",
        "Long jumps over distant marbles, but no stopping in other corners.",
        replace(_BACK_OK, long_jumps=True),
    ),
}
