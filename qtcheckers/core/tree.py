"""Every line of a game. A node is named by its number, which never changes.

A node's first child is the main line, and the head, where play goes on, lies on it. Nothing here
recurses, since a line may have 20,000 moves.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from .errors import InputError
from .game import NOBODY, Event, Game
from .move import Move

ROOT = 0
MOST_MOVES = 20_000  # in one line
MOST_NODES = 50_000
LONGEST_COMMENT = 2_000
MOST_COMMENT_TEXT = 200_000
TOO_LONG = f"it has more than the limit of {MOST_MOVES:,} moves in a line"
TOO_LARGE = f"it has more than the limit of {MOST_NODES:,} moves in all its lines"


@dataclass(frozen=True)
class Node:
    """One moment, and its place in the tree."""

    game: Game
    parent: int | None = None
    children: tuple[int, ...] = ()
    comment: str = ""
    clock: float | None = None  # the seconds that the mover had left
    player: str = ""  # who made the move, if that isn't the seat's present player
    depth: int = 0  # the events that lead here


@dataclass(frozen=True, eq=False)
class Tree:
    """Owns a game's nodes and its head. Every change gives a new Tree."""

    nodes: Mapping[int, Node]
    head: int = ROOT
    next_number: int = 1

    @staticmethod
    def of(game: Game) -> "Tree":
        """The one line that leads to that moment."""
        return Tree._single_line([Node(moment) for moment in game.moments()])

    @staticmethod
    def _single_line(line: Sequence[Node]) -> "Tree":
        last = len(line) - 1
        nodes = {
            n: replace(
                node, parent=n - 1 if n else None, children=(n + 1,) if n < last else (), depth=n
            )
            for n, node in enumerate(line)
        }
        return Tree(nodes, last, last + 1)

    def __getitem__(self, number: int) -> Node:
        if number not in self.nodes:
            raise InputError("that move is no longer in the game")
        return self.nodes[number]

    def __contains__(self, number: int) -> bool:
        return number in self.nodes

    @property
    def game(self) -> Game:
        """The moment at the head."""
        return self.nodes[self.head].game

    @property
    def start(self) -> Game:
        return self.nodes[ROOT].game

    def ancestry(self, number: int) -> Iterator[int]:
        """The node, its parent, and so on to the root."""
        at: int | None = number
        while at is not None:
            yield at
            at = self[at].parent

    def line_to(self, number: int, count: int | None = None) -> list[int]:
        """From the root to that node; or only the last so many of that line."""
        return [*islice(self.ancestry(number), count)][::-1]

    def parting(self, first: int, second: int) -> int:
        """The last node that the lines to those two share."""
        while first != second:
            first, second = sorted((first, second), key=lambda number: self[number].depth)
            second = self[second].parent or ROOT
        return first

    def _up_to_the_head(self, number: int) -> Iterator[int]:
        """All from the head back is main line, so a long game needn't be walked."""
        return takewhile(lambda at: at != self.head, self.ancestry(number))

    def as_played(self, end: int | None = None) -> "Tree":
        """The line to that node or to the head, without comments. A node's number is its depth."""
        line = self.line_to(self.head if end is None else end)
        return Tree._single_line([replace(self[number], comment="") for number in line])

    def onwards(self, number: int = ROOT) -> Iterator[int]:
        """The node, its first child, and so on. From the root, that is the main line."""
        yield number
        while children := self[number].children:
            number = children[0]
            yield number

    def end_of_line(self, number: int = ROOT) -> int:
        *_, last = self.onwards(number)
        return last

    def fork_of(self, number: int) -> int | None:
        """The first node of the side line that this one is in; None on the main line."""
        for at in self._up_to_the_head(number):
            parent = self[at].parent
            if parent is not None and self[parent].children[0] != at:
                return at
        return None

    def child(self, number: int, event: Event, declared: frozenset[int] = NOBODY) -> int | None:
        """Where that event already leads from the node."""
        for child in self[number].children:
            game = self[child].game
            if (game.event, game.declared) == (event, declared):
                return child
        return None

    def outline(self) -> Iterator[tuple[int, int, bool]]:
        """Every node as a reader meets it: each move, then the side lines played in its place.

        Gives its number, how deeply it is nested, and whether a side line begins with it.
        """
        waiting = [(ROOT, 0, False)]
        while waiting:
            number, depth, is_fork = waiting.pop()
            yield number, depth, is_fork
            node = self.nodes[number]
            if node.children:
                waiting.append((node.children[0], depth, False))
            if node.parent is not None and not is_fork:
                others = self.nodes[node.parent].children[:0:-1]
                waiting += ((other, depth + 1, True) for other in others)

    def extended(self, game: Game, clock: float | None = None) -> "Tree":
        """Of a single line: play goes on with that moment, which follows from the head's."""
        builder = TreeBuilder(self)
        builder.head = builder.attach(self.head, game, clock)
        return builder.build()

    def branched(
        self, number: int, event: Event, player: str = "", declared: frozenset[int] = NOBODY
    ) -> tuple["Tree", int]:
        """The tree with that event after the node, and where it leads. The game stays."""
        if (known := self.child(number, event, declared)) is not None:
            if isinstance(event, Move):
                self[number].game.position.check(event)
            return self, known
        builder = TreeBuilder(self)
        added = builder.add(number, event, declared, player=player)
        return builder.build(), added

    def with_head(self, number: int) -> "Tree":
        """Play goes on from that node, whose line becomes the main line."""
        nodes = dict(self.nodes)
        for at in self._up_to_the_head(number):
            _bring_first(nodes, at)
        return replace(self, nodes=nodes, head=number)

    def without(self, number: int) -> "Tree":
        """The tree less that node and all that follows it."""
        parent = self[number].parent
        if parent is None or number in self.ancestry(self.head):
            raise InputError("the game's own moves can't be deleted: take them back first")
        nodes = dict(self.nodes)
        for at in self._subtree(number):
            del nodes[at]
        siblings = nodes[parent].children
        nodes[parent] = replace(nodes[parent], children=tuple(s for s in siblings if s != number))
        return replace(self, nodes=nodes)

    def commented(self, number: int, comment: str) -> "Tree":
        builder = TreeBuilder(self)
        builder.comment(number, comment)
        return builder.build()

    def merged(self, other: "Tree", top: int = ROOT) -> "Tree":
        """This tree, with the other's lines and comments from `top` on. Both have one start."""
        builder, ours = TreeBuilder(self), {ROOT: ROOT}
        below = other._subtree(top)
        for number in [*other.line_to(top)[:-1], *below]:
            if (parent := other[number].parent) is not None:
                ours[number] = builder.find_or_add(ours[parent], other[number])
        for number in below:
            if comment := other[number].comment:
                builder.comment(ours[number], _joined(builder.nodes[ours[number]].comment, comment))
        return builder.build()

    def holds(self, other: "Tree") -> bool:
        """Whether it has each of the other's lines and comments."""
        ours = self._counterparts(other)
        return all(
            n in ours and node.comment in self[ours[n]].comment for n, node in other.nodes.items()
        )

    def less_deleted(self, before: "Tree", after: "Tree") -> "Tree":
        """This tree, without what an edit of another copy has deleted or written over.

        A line that has grown here since stays, and so does a comment that has changed here.
        """
        tree, ours, kept = self, self._counterparts(before), after._counterparts(before)
        originals, played = before._counterparts(self), set(self.ancestry(self.head))
        for number, own in ours.items():
            comment = before[number].comment
            if own not in tree:
                continue
            if number not in kept:
                if own not in played and originals.keys() >= set(tree._subtree(own)):
                    tree = tree.without(own)
            elif comment and after[kept[number]].comment != comment == tree[own].comment:
                tree = tree.commented(own, "")
        return tree

    def _counterparts(self, other: "Tree") -> dict[int, int]:
        """By the other's nodes, parents first: ours that the same events lead to."""
        found = {ROOT: ROOT}
        for number in other._subtree(ROOT)[1:]:
            node = other[number]
            if node.parent in found and node.game.event is not None:
                own = self.child(found[node.parent], node.game.event, node.game.declared)
                if own is not None:
                    found[number] = own
        return found

    def _subtree(self, top: int) -> list[int]:
        numbers = [top]
        for number in numbers:  # grows as it is walked
            numbers += self[number].children
        return numbers


def _joined(first: str, second: str) -> str:
    """Two comments on one move, of which one may be an earlier state of the other."""
    if first in second:
        return second
    return first if second in first else f"{first}\n{second}"[:LONGEST_COMMENT]


def _bring_first(nodes: dict[int, Node], number: int) -> None:
    parent = nodes[number].parent
    if parent is not None and nodes[parent].children[0] != number:
        others = (child for child in nodes[parent].children if child != number)
        nodes[parent] = replace(nodes[parent], children=(number, *others))


class TreeBuilder:
    """Owns a tree while it grows by many nodes, and keeps it within the limits."""

    def __init__(self, tree: Tree) -> None:
        self.nodes = dict(tree.nodes)
        self.head = tree.head
        self._next_number = tree.next_number
        self._comment_text: int | None = None

    def add(
        self,
        parent: int,
        event: Event,
        declared: frozenset[int] = NOBODY,
        clock: float | None = None,
        player: str = "",
    ) -> int:
        """Adds a last child, and returns its number."""
        return self.attach(parent, self.nodes[parent].game.apply(event, declared), clock, player)

    def attach(self, parent: int, game: Game, clock: float | None = None, player: str = "") -> int:
        """Like `add`, for a moment that has been worked out already."""
        before, number = self.nodes[parent], self._next_number
        if game.move_count > MOST_MOVES:
            raise InputError(TOO_LONG)
        if len(self.nodes) > MOST_NODES:
            raise InputError(TOO_LARGE)
        self.nodes[number] = Node(game, parent, clock=clock, player=player, depth=before.depth + 1)
        self.nodes[parent] = replace(before, children=(*before.children, number))
        self._next_number += 1
        return number

    def find_or_add(self, parent: int, like: Node) -> int:
        event, declared = like.game.event, like.game.declared
        assert event is not None
        for child in self.nodes[parent].children:
            if (self.nodes[child].game.event, self.nodes[child].game.declared) == (event, declared):
                return child
        if like.game.previous is self.nodes[parent].game:
            return self.attach(parent, like.game, like.clock, like.player)
        return self.add(parent, event, declared, like.clock, like.player)

    def comment(self, number: int, comment: str) -> None:
        if number not in self.nodes:
            raise InputError("that move is no longer in the game")
        if self._comment_text is None:
            self._comment_text = sum(len(node.comment) for node in self.nodes.values())
        self._comment_text += len(comment) - len(self.nodes[number].comment)
        if len(comment) > LONGEST_COMMENT or self._comment_text > MOST_COMMENT_TEXT:
            raise InputError(
                f"a comment has up to {LONGEST_COMMENT:,} characters, "
                f"and a game's comments have up to {MOST_COMMENT_TEXT:,}"
            )
        self.nodes[number] = replace(self.nodes[number], comment=comment)

    def build(self) -> Tree:
        return Tree(self.nodes, self.head, self._next_number)
