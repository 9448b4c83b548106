"""The bundled variants."""

from qtcheckers import Rules, Variant, corner_holes, hookimpl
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
        Variant(
            "junior", "A short game on a small star, with six marbles each.", Rules(star_size=3)
        ),
        Variant(
            "diamond",
            "The Diamond Game of Japan and Korea: ten marbles on a small star.",
            Rules(star_size=3, home={*corner_holes(0, 3), *range(27, 31)}, player_counts={2, 3}),
        ),
        Variant(
            "swap",
            "A step may swap places with an opponent's marble in your target.",
            Rules(swaps=True, blockers_count=True),
        ),
        Variant(
            "full-target",
            "A full target wins, even if opponents' marbles help to fill it.",
            Rules(full_target_wins=True, blockers_count=True),
        ),
    ]
