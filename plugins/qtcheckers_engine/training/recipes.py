"""How each shipped network is trained."""

from dataclasses import dataclass

Seating = tuple[int, int]  # the players, and the size of a side

# Weighted so that each seating gives enough lessons: a game of six has four times those of three.
_TABLES = (*[(6, 1)] * 12, *[(4, 1), (4, 2), (3, 1), (3, 1)] * 3, (5, 1), (6, 2), (6, 3))
_TWO = ((2, 1),)
_TWO_OR_ALONE = (*_TWO * 4, (1, 1))  # a race is played as a solitaire game


@dataclass(frozen=True)
class Recipe:
    """One network's games, and how long it learns from them."""

    name: str  # its family of rules, and what it is for
    seatings: tuple[Seating, ...]
    rounds: int  # each plays some new games, and then learns from the recent ones
    visits: int = 12  # of the search for each move, once the network knows the game
    parent: str = ""  # the network to start from, in place of the distance
    quick_share: float = 0.4  # of the rounds: searching longer pays only once it knows the game
    rate: float = 9e-4  # of learning, at first
    reuse: float = 2  # how often a lesson is learnt from, on average
    has_other_styles: bool = False  # else every player is a spoiler
    lessons: int = 1 << 17  # in a round

    @property
    def family(self) -> str:
        return self.name.partition("-")[0]


RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe("short-table", _TABLES, 720),
        Recipe("short-mixed", _TABLES, 740, visits=16, parent="short-table", has_other_styles=True),
        Recipe("short-duel", _TWO, 330, visits=32),
        Recipe("long-duel", _TWO_OR_ALONE, 580, visits=100, parent="short-duel"),
        Recipe("short-solo", ((1, 1),), 45, visits=24, parent="short-duel"),
        Recipe("forward-duel", _TWO_OR_ALONE, 270, visits=24, parent="short-duel"),
        Recipe("fifteen-duel", _TWO_OR_ALONE, 70, visits=24, parent="short-duel"),
        Recipe("long-table", _TABLES, 85, parent="short-table"),
        Recipe("forward-table", _TABLES, 15, parent="short-table"),
        Recipe("fifteen-table", ((3, 1),), 18, parent="short-table"),
    )
}
