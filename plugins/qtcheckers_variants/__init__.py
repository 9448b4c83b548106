"""The seven bundled variants."""

from qtcheckers import Rules, Variant, hookimpl
from qtcheckers.core import chamichkrs


@hookimpl
def qtcheckers_variants() -> list[Variant]:
    return [
        Variant("classic", "The usual game: short jumps in any direction.", Rules()),
        *chamichkrs.VARIANTS.values(),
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
