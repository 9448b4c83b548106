"""A table's game, with what stays at this screen: comments, side lines and strategies' options."""

from collections.abc import Mapping
from dataclasses import replace

from ..core.move import Move
from ..core.tree import ROOT, Node, Tree, TreeBuilder
from ..formats.record import PERSON, Holder, Record, Seat
from ..table.connections import Update


class Notebook:
    """Owns the record that is shown and saved. Its head follows the table's."""

    def __init__(self, record: Record, options_from: Mapping[int, Seat] | None = None) -> None:
        self.record = record
        self.ids = {record.id}  # the table's, and the library's if that had to differ
        self._options_from = options_from or {}
        self._deleted: list[tuple[Tree, int]] = []  # each line's first node, in the tree before

    @property
    def can_restore(self) -> bool:
        return bool(self._deleted)

    def follow(self, update: Update) -> int:
        """Returns by how many advances the line has grown; 0 if it has changed in another way."""
        theirs, record = update.state.record, self.record
        for seen in update.view.seats:
            seat = self._own(seen.corner, theirs.seats[seen.corner], seen.is_yours)
            if seat != record.seats[seen.corner]:
                record = record.with_seat(seen.corner, seat)
        tree, known = record.tree, record.tree[record.tree.head]
        has_grown = known.depth in theirs.tree and theirs.tree[known.depth].game is known.game
        start = (tree.head, known.depth + 1) if has_grown else (ROOT, 0)
        line = [theirs.tree[depth] for depth in range(start[1], theirs.tree.head + 1)]
        tree = _following(tree, start[0], line) if line else tree
        is_paused = update.view.is_paused
        self.record = replace(record, tree=tree, clocks=theirs.clocks, is_paused=is_paused)
        return len(line) if has_grown else 0

    def branch(self, node: int, move: Move) -> int:
        tree, added = self.record.tree.branched(node, move, PERSON)
        self._edit(tree)
        return added

    def comment(self, node: int, text: str) -> None:
        self._edit(self.record.tree.commented(node, text))

    def promote(self, node: int) -> None:
        """For a line that leaves the game's at the head, or after it."""
        self._edit(replace(self.record.tree.with_head(node), head=self.record.tree.head))

    def delete_line(self, node: int) -> None:
        tree = self.record.tree
        self._edit(tree.without(node))
        self._deleted.append((tree, node))

    def restore_line(self) -> None:
        if self._deleted:
            self._edit(self.record.tree.merged(*self._deleted[-1]))
            self._deleted.pop()

    def _edit(self, tree: Tree) -> None:
        self.record = replace(self.record, tree=tree)

    def _own(self, corner: int, seat: Seat, is_yours: bool) -> Seat:
        """With our options for its strategy. People who aren't at this screen are guests."""
        known = self.record.seats[corner], self._options_from.get(corner, seat)
        fitting = (s for s in known if (s.strategy, s.step) == (seat.strategy, seat.step))
        options = next((s.options for s in fitting if s.options.keys() - seat.options.keys()), None)
        holder = Holder.PERSON if is_yours else Holder.GUEST
        holder = Holder.STRATEGY if seat.holder is Holder.STRATEGY else holder
        return replace(seat, options=options or seat.options, holder=holder)


def _following(ours: Tree, at: int, line: list[Node]) -> Tree:
    """Our tree, with its head at the end of those nodes of theirs. It shares their moments."""
    builder = TreeBuilder(ours)
    for node in line:
        at = builder.find_or_add(at, node) if node.depth else ROOT
        own = builder.nodes[at]
        is_played_now = node.depth == line[-1].depth and line[0].depth
        player = node.player if is_played_now else own.player
        builder.nodes[at] = replace(own, game=node.game, clock=node.clock, player=player)
    return builder.build().with_head(at)
