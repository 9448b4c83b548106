"""The seven bundled variants."""

from dataclasses import replace

from qtcheckers import Rules, Variant, hookimpl

_CHAMICHKRS = Rules(stop_anywhere=False, target_lock=False, blockers_count=True)


@hookimpl
def qtcheckers_variants() -> list[Variant]:
    return [
        Variant("classic", "The usual game: short jumps in any direction.", Rules()),
        Variant(
            "normal",
            "No backward jumps, and no stopping in other corners.",
            replace(_CHAMICHKRS, backward_jumps=False),
        ),
        Variant(
            "back-ok", "Jumps in any direction, but no stopping in other corners.", _CHAMICHKRS
        ),
        Variant(
            "long-ok",
            "Long jumps over distant marbles, but no stopping in other corners.",
            replace(_CHAMICHKRS, long_jumps=True),
        ),
        Variant("super", "The fast game: long jumps over distant marbles.", Rules(long_jumps=True)),
        Variant(
            "fifteen",
            "Two or three players with fifteen marbles each.",
            Rules(home={*range(10), *range(14, 19)}, player_counts={2, 3}),
        ),
        Variant(
            "open",
            "Marbles may go anywhere, and the whole target must be filled.",
            Rules(target_lock=False, blockers_count=True),
        ),
    ]
