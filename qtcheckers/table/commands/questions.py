"""What the guests' page asks, since it knows no rules. Only the asker gets the reply."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from ...core.draft import Draft
from ...core.errors import InputError
from ...core.explaining import examples_for, sentences_for, title_of
from ...core.move import Move
from ...players.hints import purpose_of
from ...referee.events import Path
from ..denials import Denial, require
from ..messages import Explained, Hinted, Recalled, Traced
from ..situation import Viewer
from .base import Command, Conditions
from .playing import is_their_turn, permitted

if TYPE_CHECKING:
    from ..table import Table


class Trace(Command, frozen=True):
    """A marble is picked up, and these holes are tapped in turn; or it is dropped on the last."""

    only_asks = True
    moment: int
    path: Path
    is_dropped: bool = False

    def conditions(self, viewer: Viewer) -> Conditions:
        corner = viewer.table.state.game.position.to_move
        yield viewer.moves_for(corner), Denial.NOT_YOUR_TURN
        yield from is_their_turn(viewer, corner, self.moment)
        yield self.path, Denial.UNREADABLE

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        game, move = table.state.game, None
        draft = Draft(game.position, self.path[0], "both", viewer.table.ruling)
        if not draft.choices() and (note := game.variant.rule_note):
            raise InputError(note.explanation)
        require(draft.choices(), Denial.NOWHERE_TO_GO)
        for hole in self.path[1:]:
            move = draft.drop(hole) if self.is_dropped else draft.click(hole)
        if move:
            reply = Traced(self.moment, permitted(viewer, move).path, [], can_end=True)
        else:
            reply = Traced(self.moment, tuple(draft.path), [*draft.choices()], draft.can_end)
        table.reply(viewer, reply)


class Explain(Command, frozen=True):
    only_asks = True

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        game = table.state.game
        house_rule = game.variant.rule_note.explanation if game.variant.rule_note else ""
        rules = sentences_for(game.position), examples_for(game.position.rules)
        table.reply(
            viewer, Explained(title_of(game.variant.name, game.variant.title), house_rule, *rules)
        )


class Recall(Command, frozen=True):
    only_asks = True

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        moves = [(before.to_move, move.path) for before, move in table.state.game.history()]
        table.reply(viewer, Recalled(table.state.moment, moves))


class AskHint(Command, frozen=True):
    only_asks = follows_the_turn = True

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls()]

    def conditions(self, viewer: Viewer) -> Conditions:
        state = viewer.table.state
        yield viewer.table.record.allows_hints, Denial.NOT_ALLOWED
        yield from is_their_turn(viewer, state.game.position.to_move, state.moment)

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        def reply(move: Move) -> None:
            table.reply(viewer, Hinted(state.moment, move.path, purpose_of(position, move)))

        state, position, ruling = table.state, table.state.game.position, viewer.table.ruling
        table.find_hint(state.game, ruling.listed(position) if ruling else [], reply)
