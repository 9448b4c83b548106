"""Where Undo and Redo lead."""

from collections.abc import Collection, Iterator
from itertools import chain, dropwhile, islice

from ..core.game import Game, Retire
from ..core.move import Move
from ..core.position import can_move
from ..core.rules import Variant
from ..core.tree import Tree


def undo_target(tree: Tree, people: Collection[int]) -> int | None:
    """The last real choice of one of these corners; failing that, one move or change back."""
    line: Iterator[int]
    line = dropwhile(lambda at: isinstance(tree[at].game.event, Retire), tree.ancestry(tree.head))
    last = next(line)  # retirements stand, so they are no step
    earlier = islice(tree.ancestry(last), 1, None)
    if tree.game.retirements:  # nobody can retire from a game that has ended
        line = (at for at in line if not tree[at].game.end)
    one_back = (at for at in line if not is_forced(tree[at].game))
    if not people or isinstance(tree[last].game.event, Variant):
        return next(one_back, None)
    return next(chain((at for at in earlier if _is_stop(tree[at].game, people)), one_back), None)


def redo_target(tree: Tree, people: Collection[int]) -> int | None:
    """The next real choice of one of these corners, or the end of the line."""
    _, *later = tree.onwards(tree.head)
    for at, following in zip(later, [*later[1:], None], strict=False):
        if following is None or not isinstance(tree[following].game.event, Move):
            return at
        if _is_stop(tree[at].game, people) if people else not is_forced(tree[at].game):
            return at
    return None


def is_forced(game: Game) -> bool:
    """Whether the one to move can only pass."""
    return not (game.end or game.has_a_choice or can_move(game.position))


def _is_stop(game: Game, people: Collection[int]) -> bool:
    if isinstance(game.event, Variant):
        return not is_forced(game)
    is_theirs = not game.end and game.position.to_move in people
    return is_theirs and game.has_a_choice
