"""A table's game, with what stays at this screen: comments, side lines and strategies' options."""

from collections.abc import Mapping
from dataclasses import replace

from ..core.move import Move
from ..core.tree import ROOT, Tree, TreeBuilder
from ..formats.record import PERSON, Record, Seat
from ..table.replica import Update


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

    def follow(self, update: Update) -> None:
        theirs, record = update.state.record, self.record
        for seen in update.view.seats:
            seat = self._own(seen.corner, theirs.seats[seen.corner], seen.is_yours)
            if seat != record.seats[seen.corner]:
                record = record.with_seat(seen.corner, seat)
        self.record = replace(
            record,
            tree=_following(record.tree, theirs.tree, update.advances),
            turn_seconds=theirs.turn_seconds,
            time_caps=theirs.time_caps,
            is_paused=update.view.is_paused,
        )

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
        """With our options for its strategy. People who aren't at this screen are remote."""
        known = self.record.seats[corner], self._options_from.get(corner, seat)
        fitting = (s for s in known if (s.strategy, s.step) == (seat.strategy, seat.step))
        options = next((s.options for s in fitting if s.options.keys() - seat.options.keys()), None)
        is_remote = not is_yours and (seat.remote or not seat.computer)
        return replace(seat, options=options or seat.options, remote=is_remote)


def _following(ours: Tree, theirs: Tree, advances: int | None) -> Tree:
    """Our tree, with its head at the end of their line."""
    if advances == 0:
        return ours
    line = theirs.line_to(theirs.head, advances or theirs[theirs.head].depth)
    builder, at = TreeBuilder(ours), ROOT if advances is None else ours.head
    for number in line:
        node = theirs[number]
        at = builder.find_or_add(at, node)
        player = builder.nodes[at].player if advances is None else node.player
        if (builder.nodes[at].clock, builder.nodes[at].player) != (node.clock, player):
            builder.nodes[at] = replace(builder.nodes[at], clock=node.clock, player=player)
    is_unchanged = advances is None and at == ours.head and builder.nodes == ours.nodes
    return ours if is_unchanged else builder.build().with_head(at)
