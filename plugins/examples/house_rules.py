"""Two house rules. A variant is pure data, so every strategy can play it."""

from qtcheckers import Rules, Variant, hookimpl, neighbours

CENTRE = 60


@hookimpl
def qtcheckers_variants() -> list[Variant]:
    return [
        Variant(
            "pond",
            "The seven middle holes are closed, and a chain has three jumps at most.",
            Rules(closed_holes={CENTRE, *neighbours(CENTRE)}, most_jumps=3),
        ),
        Variant(
            "sprint",
            "Six marbles each, and long jumps across one empty hole.",
            Rules(home=set(range(6)), long_jumps=True, widest_jump=1),
        ),
    ]
