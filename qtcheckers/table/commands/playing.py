"""The commands that make a game go on, stop or go back."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Meta

from ...core.allowed import AllowedMoves
from ...core.errors import InputError
from ...core.game import NOBODY, End, Reason, check_rule_change
from ...core.move import Move
from ...formats.words import read_variant
from ...referee import events
from ...referee.events import Advance, Corner, Path, Seconds
from ..denials import Denial, require
from ..situation import Viewer, Wait
from .base import Command, Conditions, terms_are_open

if TYPE_CHECKING:
    from ..table import Table


def is_their_turn(viewer: Viewer, corner: int, moment: int) -> Conditions:
    """A person at the host's screen may move during a pause, and so ends it."""
    state, waits = viewer.table.state, viewer.table.waits
    yield viewer.moves_for(corner), Denial.NOT_YOUR_SEAT
    yield Wait.NOT_BEGUN not in waits, Denial.WAITING
    yield moment == state.moment, Denial.TOO_LATE
    yield state.request and state.request.corner == corner, Denial.NOT_YOUR_TURN
    ends_pause = viewer.is_host and not state.seat(corner).computer
    yield ends_pause or waits.isdisjoint({Wait.PAUSED, Wait.HOST_ELSEWHERE}), Denial.PAUSED
    yield waits.isdisjoint({Wait.UNDONE, Wait.FAULT, Wait.RULING}), Denial.NOT_NOW


def permitted(viewer: Viewer, move: Move) -> Move:
    """Raises InputError with the house rule's own words, if that forbids it."""
    game, ruling = viewer.table.state.game, viewer.table.ruling
    if not (ruling and game.variant.rule_note):
        return move
    if not (allowed := ruling.permitted(game.position, move)):
        raise InputError(game.variant.rule_note.explanation)
    return allowed


def undo_is_possible(viewer: Viewer) -> Conditions:
    state = viewer.table.state
    yield not state.policy.is_strict, Denial.NOT_ALLOWED
    yield state.game.end is not End.LAST_SIDE, Denial.NOT_NOW  # retirements stand


class Play(Command, frozen=True):
    follows_the_turn = True
    corner: Corner
    moment: int  # once that has passed it is refused: that is all there is to late answers
    path: Path
    thought_for: Seconds | None = None

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls(viewer.table.state.game.position.to_move, viewer.table.state.moment, ())]

    def conditions(self, viewer: Viewer) -> Conditions:
        return is_their_turn(viewer, self.corner, self.moment)

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        move, ruling = permitted(viewer, Move(self.path)), viewer.table.ruling
        finished = ruling.allowed.get(move, NOBODY) if ruling else NOBODY
        is_persons = not table.state.seat(self.corner).computer
        table.referee.play(table.now, move, self.thought_for, finished)
        if is_persons and table.record.is_paused:
            table.change(is_paused=False)
        proposal = table.record.proposal
        if is_persons and proposal and proposal.topic == "undo":  # to move on is to say no
            table.decline(viewer)


class ReportFault(Command, frozen=True):
    """The strategy to move has failed. Why, stays at its screen."""

    corner: Corner
    moment: int

    def conditions(self, viewer: Viewer) -> Conditions:
        yield from is_their_turn(viewer, self.corner, self.moment)
        yield viewer.table.state.seat(self.corner).computer, Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        table.note(failed_at=self.moment, stepping_from=None)


class HouseRuleAnswer(Command, frozen=True):
    """What the house rule allows in this turn; None if it couldn't be asked."""

    is_for_the_host = follows_the_turn = True
    moment: int
    allowed: tuple[tuple[Path, frozenset[Corner]], ...] | None = None  # with who finishes by each
    forbidden_jumps: frozenset[tuple[int, int, int]] = frozenset()

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls(viewer.table.state.moment)] if Wait.RULING in viewer.table.waits else []

    def conditions(self, viewer: Viewer) -> Conditions:
        yield self.moment == viewer.table.state.moment, Denial.TOO_LATE
        yield viewer.table.waits - {Wait.AWAY, Wait.LOOKING} == {Wait.RULING}, Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        moves = {Move(path): corners for path, corners in self.allowed or ()}
        ruling = None if self.allowed is None else AllowedMoves(moves, self.forbidden_jumps)
        table.note(ruled_on=table.state.game, ruling=ruling)


class Resign(Command, frozen=True):
    corner: Corner

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return map(cls, viewer.corners)

    def conditions(self, viewer: Viewer) -> Conditions:
        table, game = viewer.table, viewer.table.state.game
        yield (
            self.corner in viewer.corners and table.is_a_persons(self.corner),
            Denial.NOT_YOUR_SEAT,
        )
        yield not table.state.policy.goal, Denial.NOT_ALLOWED
        yield table.record.has_begun, Denial.WAITING
        yield not game.end and game.position.team(self.corner) in game.racing, Denial.NOT_NOW

    def needs_confirming(self, viewer: Viewer) -> bool:
        return True

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        table.referee.apply(table.now, events.Retired(self.corner, Reason.RESIGNED))


class GoTo(Command, frozen=True):
    """Keeps that many of the line's moves and other advances, and goes on with these."""

    keep: Annotated[int, Meta(ge=0)] = 0
    onwards: tuple[Advance, ...] = ()
    waits: bool = False

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls()]

    def conditions(self, viewer: Viewer) -> Conditions:
        yield viewer.is_alone, Denial.NOT_ALONE
        yield from undo_is_possible(viewer)
        yield self.keep <= viewer.table.state.tree.head, Denial.NO_SUCH_MOVE

    def needs_confirming(self, viewer: Viewer) -> bool:
        return bool(viewer.table.state.game.end)

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        table.referee.go_back(table.now, self.keep, self.onwards)
        table.note(undone_to=table.state.game if self.waits else None)


class SetRules(Command, frozen=True):
    variant: str = ""  # its line in a saved game

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls()]

    def conditions(self, viewer: Viewer) -> Conditions:
        yield viewer.is_alone, Denial.NOT_ALONE
        yield from terms_are_open(viewer)

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        variant, setup = read_variant(self.variant), viewer.table.setup
        require(not (variant.house_rule and table.plays_levels), Denial.NO_HOUSE_RULES)
        if table.state.game.end:
            check_rule_change(setup.game.opening, variant.rules)
            table.plan_rematch(replace(setup, tree=setup.tree.extended(setup.game.apply(variant))))
        else:
            table.referee.apply(table.now, events.RulesChanged(self.variant))


class Pause(Command, frozen=True):
    """To end one is also to try again after a fault, which any player may do."""

    is_paused: bool

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return map(cls, (True, False))

    def conditions(self, viewer: Viewer) -> Conditions:
        table = viewer.table
        tries_again = table.waits == {Wait.FAULT} and not self.is_paused
        may_try = viewer.is_playing or viewer.is_server
        yield viewer.is_host or (tries_again and may_try), Denial.HOST_ONLY
        yield Wait.NOT_BEGUN not in table.waits, Denial.WAITING
        yield not table.state.is_over, Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        table.change(is_paused=self.is_paused)
        table.note(undone_to=None, stepping_from=None)
        if not self.is_paused:
            table.forget_faults()


class Step(Command, frozen=True):
    """One computer move, and then a pause."""

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls()]

    def conditions(self, viewer: Viewer) -> Conditions:
        yield viewer.is_alone, Denial.NOT_ALONE
        yield not viewer.table.state.is_over, Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        game = table.state.game
        is_computers = table.state.seat(game.position.to_move).computer
        table.change(is_paused=True)
        table.note(undone_to=None, stepping_from=game if is_computers else None)
        table.forget_faults()
