"""How each shipped network is trained."""

from dataclasses import dataclass

from ..networks import Kind


@dataclass(frozen=True)
class Recipe:
    kind: Kind
    family: str
    width: int
    rounds: int  # each plays some new positions, then learns from the recent ones
    depth: int = 1  # of the search that gives a duel's targets, after the first rounds
    reuse: int = 2  # how often a position is learnt from, on average

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.family}"

    @property
    def tables(self) -> tuple[int, ...]:
        """The player counts of the games, in turn."""
        if self.kind is Kind.SOLO:
            return (1,)
        return (2,) if self.kind is Kind.DUEL or self.family == "fifteen" else (6, 4, 3, 4, 3, 2)


RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe(Kind.DUEL, "short", 512, 1000, depth=4, reuse=4),
        Recipe(Kind.DUEL, "forward", 256, 150),
        Recipe(Kind.DUEL, "long", 256, 200),
        Recipe(Kind.DUEL, "fifteen", 256, 200),
        Recipe(Kind.TABLE, "short", 256, 900),
        Recipe(Kind.TABLE, "forward", 128, 200),
        Recipe(Kind.TABLE, "long", 128, 250),
        Recipe(Kind.TABLE, "fifteen", 64, 60),
        Recipe(Kind.SOLO, "short", 256, 200),
        Recipe(Kind.SOLO, "forward", 128, 120),
        Recipe(Kind.SOLO, "long", 128, 120),
        Recipe(Kind.SOLO, "fifteen", 128, 120),
    )
}
