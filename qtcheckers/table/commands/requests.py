"""Requests that others have to accept: asking, answering, and granting them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, Self

from msgspec.structs import replace

from ...referee import events
from ...referee.events import Corner
from ..denials import Denial
from ..record import Proposal
from ..situation import Situation, Viewer, Wait
from .base import Command, Conditions, terms_are_open
from .playing import undo_is_possible

if TYPE_CHECKING:
    from ..table import Table

_Topic = Literal["undo", "rematch", "play-on"]
_TOPICS: tuple[_Topic, ...] = "undo", "rematch", "play-on"


class Propose(Command, frozen=True):
    """It takes effect once all others who have a say accept; so at one screen, at once."""

    follows_the_turn = True
    topic: _Topic
    corner: Corner

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        """For the viewer's seat that moved last. People who are in the running come first."""
        state = viewer.table.state
        order, seats = state.game.position.order, state.record.seats
        turn = order.index(state.game.position.to_move)
        own = [corner for corner in order[turn:] + order[:turn] if corner in viewer.corners]
        own.sort(key=lambda corner: (not seats[corner].computer, not state.is_retired(corner)))
        topics = _TOPICS if state.game.end else _TOPICS[:1]
        return [cls(topic, corner) for corner in own[-1:] for topic in topics]

    def conditions(self, viewer: Viewer) -> Conditions:
        yield not viewer.table.record.proposal, Denial.NOT_NOW
        yield from self.is_possible(viewer)

    def is_possible(self, viewer: Viewer) -> Conditions:
        table, state = viewer.table, viewer.table.state
        yield self.corner in viewer.corners, Denial.NOT_YOUR_SEAT
        yield viewer.is_alone or table.is_a_persons(self.corner), Denial.NOT_YOUR_SEAT
        if self.topic == "rematch":
            yield from terms_are_open(viewer)
            yield state.game.end, Denial.NOT_NOW
            return
        yield viewer.is_alone or not state.is_retired(self.corner), Denial.NOT_NOW
        yield Wait.NOT_BEGUN not in table.waits, Denial.WAITING
        if self.topic == "undo":
            yield from undo_is_possible(viewer)
            yield table.undo_node(self.corner) is not None, Denial.NO_SUCH_MOVE
        else:
            yield state.game.may_play_on and not state.policy.goal, Denial.NOT_NOW

    def needs_confirming(self, viewer: Viewer) -> bool:
        return self.topic == "undo" and bool(viewer.table.state.game.end)

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        holder = viewer.table.holders[self.corner]
        assert holder
        table.propose(self.topic, self.corner, holder.number, viewer)


class Answer(Command, frozen=True):
    """A no from whoever asked withdraws the request."""

    proposal: int
    accepts: bool

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        proposal = viewer.table.record.proposal
        return [cls(proposal.number, accepts) for accepts in (True, False)] if proposal else []

    def conditions(self, viewer: Viewer) -> Conditions:
        proposal = viewer.table.record.proposal
        yield proposal and proposal.number == self.proposal, Denial.NOT_NOW
        assert proposal
        withdraws = not self.accepts and proposal.member in viewer.numbers
        is_asked = viewer.numbers.intersection(proposal.waiting_for)
        yield is_asked or (withdraws and proposal.topic != "start"), Denial.NOT_YOUR_SEAT

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        proposal = table.record.proposal
        assert proposal
        if self.accepts:
            accepted_by = (*proposal.accepted_by, *sorted(viewer.numbers))
            table.change(proposal=replace(proposal, accepted_by=accepted_by))
        elif proposal.topic == "start":  # the others may still play, with someone else
            for member in viewer.members:
                table.seat(member.number, None)
        else:
            table.decline(viewer)


def settle_proposal(table: "Table") -> None:
    """It lapses when it could no longer be made, and is granted when no voter is left."""
    if not (proposal := table.record.proposal):
        return
    situation = table.situation
    voters = situation.voters(proposal) - set(proposal.accepted_by)
    is_unheard = proposal.topic == "seat" and set(proposal.accepted_by) <= {proposal.member}
    if not _still_stands(proposal, situation):
        table.change(proposal=None, declined=proposal)
    elif voters or is_unheard:
        table.change(proposal=replace(proposal, waiting_for=tuple(sorted(voters))))
    else:
        table.change(proposal=None)
        _grant(proposal, table, situation)


def _still_stands(proposal: Proposal, situation: Situation) -> bool:
    asker = Viewer(situation, frozenset({proposal.member}))
    if proposal.topic == "seat":
        return bool(asker.members) and proposal.corner in asker.seats_to_take("")
    if proposal.topic == "start":
        return True
    return all(holds for holds, _ in Propose(proposal.topic, proposal.corner).is_possible(asker))


def _grant(proposal: Proposal, table: "Table", situation: Situation) -> None:
    if proposal.topic == "seat":
        table.seat(proposal.member, proposal.corner)
    elif proposal.topic == "rematch":
        table.start(situation.setup.rematch(situation.setup.game.variant))
    elif proposal.topic == "play-on":
        table.referee.apply(table.now, events.PlayedOn())
    elif proposal.topic == "undo":
        table.referee.go_back(table.now, situation.undo_node(proposal.corner) or 0)
        table.note(undone_to=table.state.game if situation.is_at_one_screen else None)
