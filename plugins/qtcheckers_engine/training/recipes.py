"""How each shipped network is trained."""

from dataclasses import dataclass

from ..networks import Kind

MIXED_TABLES = (6, 4, 3, 4, 3, 2)  # two, since the analysis asks a table network there too


@dataclass(frozen=True)
class Recipe:
    kind: Kind
    family: str
    width: int
    rounds: int  # each plays some new positions, then learns from the recent ones
    depth: int = 1  # of the search that gives a duel's targets, after the first rounds
    reuse: int = 2  # how often a position is learnt from, on average
    parent: str = ""  # the network to start from, in place of the distance

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.family}"

    @property
    def tables(self) -> tuple[int, ...]:
        """The player counts of the games, in turn."""
        if self.kind is Kind.SOLO:
            return (1,)
        return (2,) if self.kind is Kind.DUEL or self.family == "fifteen" else MIXED_TABLES


RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe(Kind.DUEL, "short", 256, 600, depth=3, reuse=4),
        Recipe(Kind.DUEL, "forward", 256, 100, parent="duel-short"),
        Recipe(Kind.DUEL, "long", 256, 600, depth=3, reuse=4),
        Recipe(Kind.DUEL, "fifteen", 256, 200),
        Recipe(Kind.TABLE, "short", 256, 900),
        Recipe(Kind.TABLE, "forward", 256, 200, parent="table-short"),
        Recipe(Kind.TABLE, "long", 256, 300, parent="table-short"),
        Recipe(Kind.TABLE, "fifteen", 64, 60),
        Recipe(Kind.SOLO, "short", 256, 200),
        Recipe(Kind.SOLO, "forward", 128, 120),
        Recipe(Kind.SOLO, "long", 128, 120),
        Recipe(Kind.SOLO, "fifteen", 128, 120),
    )
}
