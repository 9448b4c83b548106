"""What this screen looks at, and the moves made there. Looking changes nothing of the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice

from ..core.errors import InputError
from ..core.game import Game
from ..core.move import Move
from ..core.tree import ROOT, Node
from ..referee.events import advance_of
from ..referee.undoing import redo_target, undo_target
from ..table import commands
from .session import Session
from .signal import Signal


class Cursor:
    """Owns the node on show, and a trial: moves from there that are not kept."""

    def __init__(self, session: Session) -> None:
        self.forked = Signal()  # playing on from a finished game has made a new one
        self.refused = Signal()  # with why an edit of the notes is
        self.shown_changed = Signal()  # it has moved, or the game in hand has changed
        self.is_asking = False  # whether the trial's move is to replace the game's, or be a line
        self._session = session
        self._number: int | None = None  # None follows the head
        self._trial: Game | None = None
        self._only_tries = self._is_shown = self._is_reviewing = self._was_looking = False
        session.opened.connect(self._reset)
        session.updated.connect(self._follow)

    @property
    def number(self) -> int:
        tree = self._session.state.tree
        return self._number if self._number is not None and self._number in tree else tree.head

    @property
    def node(self) -> Node:
        return self._session.state.tree[self.number]

    @property
    def game(self) -> Game:
        """The moment on show."""
        return self._trial or self.node.game

    @property
    def is_at_head(self) -> bool:
        return self.number == self._session.state.tree.head and not self._trial

    @property
    def is_showing_a_line(self) -> bool:
        return bool(self._trial) and self._is_shown

    @property
    def may_annotate(self) -> bool:
        state = self._session.state
        return not state.policy.goal and (bool(state.game.end) or not state.policy.is_strict)

    @property
    def movable(self) -> Game | None:
        """The moment in which a move on the board means something now, if any."""
        if self.is_at_head:
            return self.game if self._session.awaits_person else None
        if self.game.variant.house_rule and not self._only_tries:
            return None  # the rule is asked only at the head, and a side line can become the game
        return self.game if self.may_annotate and not (self.game.end or self.is_asking) else None

    @property
    def side_line(self) -> int | None:
        """The first node of the one that it is in."""
        return self._session.state.tree.fork_of(self.number)

    @property
    def may_play_on(self) -> bool:
        session = self._session
        is_possible = session.allows(commands.GoTo()) or (
            session.state.game.end and self.may_annotate
        )
        return bool(is_possible) and self.number != session.state.tree.head

    def look_at(self, node: int | None, only_tries: bool = False) -> None:
        """None is back to the game. With `only_tries`, moves from there stay a trial."""
        if self._session.is_open:
            self._number, self._only_tries = node, only_tries
            self._trial, self.is_asking = None, False
            self._follow()

    def step(self, moves: int) -> None:
        self.look_at(self.neighbour(moves))

    def neighbour(self, moves: int) -> int:
        """The node that many moves along its line, or as far as that goes."""
        tree = self._session.state.tree
        moves += moves < 0 and bool(self._trial)  # leaving the trial is the first step back
        if tree[self.number].depth + moves <= 0:
            return ROOT
        line = tree.ancestry(self.number) if moves < 0 else tree.onwards(self.number)
        return [*islice(line, abs(moves) + 1)][-1]

    def set_reviewing(self, is_reviewing: bool) -> None:
        self._is_reviewing = is_reviewing
        self._follow()

    def play(self, move: Move) -> None:
        """A move on the board: of the game, of a trial, or of a side line."""
        session = self._session
        if self.is_at_head:
            session.play(move)
        elif self._trial or self._only_tries:
            self.try_out(move)
        elif (known := session.state.tree.child(self.number, move)) is not None:
            self.look_at(known)
        elif (
            self.side_line is None and session.allows(commands.GoTo()) and not session.state.is_over
        ):
            self.is_asking = True
            self.try_out(move)
        else:
            self._branch(move)

    def try_out(self, move: Move, is_shown: bool = False) -> None:
        """`is_shown` says that the program makes the move, to show what would follow."""
        self._number, self._trial = self.number, self.game.apply(move)
        self._is_shown = is_shown
        self._follow()

    def answer(self, plays_on: bool) -> None:
        move = self.game.event
        if self.is_asking and isinstance(move, Move):
            self._branch(move)
            if plays_on:
                self.play_on()

    def play_on(self, node: int | None = None) -> None:
        """From the node on show. A finished game is a record, so that makes a new one."""
        session, node = self._session, self.number if node is None else node
        if session.state.game.end:
            old = session.record
            tree = old.tree.as_played(node)
            new = old.going_on_as(tree)
            session.begin(replace(new, is_paused=old.is_paused))
            self.forked.emit()
        else:
            session.submit(self._go_to(node))
            self.look_at(None)

    def undo(self, one_move: bool = False) -> commands.Command | None:
        """The command for that, if there is one. While looking elsewhere, there is none."""
        if not self.is_at_head:
            return None
        if not one_move:
            return self._session.offered("propose", topic="undo")
        return self._go_to(undo_target(self._session.state.tree, ()), waits=True)

    def redo(self, one_move: bool = False) -> commands.Command | None:
        tree, people = self._session.state.tree, self._session.people_here
        node = redo_target(tree, () if one_move else people) if self.is_at_head else None
        has_more = node is not None and bool(tree[node].children)
        return self._go_to(node, waits=has_more or not people)

    def promote(self) -> None:
        """Makes its line the main one. If the game went another way, it goes on from its end."""
        tree = self._session.state.tree
        if tree.head in tree.ancestry(self.number):
            self._edit(partial(self._session.notebook.promote, self.number))
        else:
            self.play_on(tree.end_of_line(self.number))

    def delete_line(self) -> None:
        if (line := self.side_line) is not None:
            self._edit(partial(self._session.notebook.delete_line, line))

    def restore_line(self) -> None:
        self._edit(self._session.notebook.restore_line)

    def comment(self, node: int, text: str) -> None:
        self._edit(partial(self._session.notebook.comment, node, text))

    def _branch(self, move: Move) -> None:
        def add() -> None:
            self._number = self._session.notebook.branch(self.number, move)

        self._trial, self.is_asking = None, False
        self._edit(add)

    def _edit(self, change: Callable[[], object]) -> None:
        try:
            change()
        except InputError as error:
            self.refused.emit(str(error))
        self._session.show_notebook()

    def _go_to(self, node: int | None, waits: bool = False) -> commands.GoTo | None:
        if node is None:
            return None
        tree = self._session.state.tree
        kept = tree[tree.parting(tree.head, node)].depth
        onwards = [tree[number].game for number in tree.line_to(node, tree[node].depth - kept)]
        return commands.GoTo(kept, tuple(map(advance_of, onwards)), waits)

    def _reset(self, _: object) -> None:
        self._number = self._trial = None
        self.is_asking = self._only_tries = self._is_reviewing = self._was_looking = False

    def _follow(self) -> None:
        session = self._session
        if session.is_open and self.is_at_head:
            self._number = None
        self.shown_changed.emit()
        is_timed = session.is_open and session.state.record.time_control and session.view.is_host
        if is_timed and self._was_looking != (self._is_reviewing or not self.is_at_head):
            self._was_looking = not self._was_looking
            session.submit(commands.Look(self._was_looking))
