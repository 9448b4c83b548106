"""What the people at a table ask and say."""

from ...table.messages import View
from ...table.record import ChatLine
from ..look.themes import Look
from ..support.language import mark, tr

_REQUESTS = {
    "undo": mark("{name} asks to take a move back"),
    "rematch": mark("{name} asks for a rematch"),
    "play-on": mark("{name} asks to play on"),
    "seat": mark("{name} asks for the seat of {seat}"),
    "start": mark("{name} has set up a new game"),
}


def chat_text(line: ChatLine) -> str:
    return (line.name or tr("Someone")) + f": {line.text}"


def request_text(view: View, look: Look) -> str:
    proposal = view.proposal
    assert proposal
    seat = look.name_of(next(s.seat.seat for s in view.seats if s.corner == proposal.corner))
    asker = next((m.name for m in view.members if m.number == proposal.member), "")
    names = {"seat": asker or tr("Someone"), "start": asker or tr("The host")}
    return tr(_REQUESTS[proposal.topic], name=names.get(proposal.topic, seat), seat=seat)


def waiting_text(view: View) -> str:
    """Who has yet to answer a request."""
    waiting_for = view.proposal.waiting_for if view.proposal else ()
    names = [m.name or tr("Someone") for m in view.members if m.number in waiting_for]
    if not names:
        return tr("Waiting for the others.")
    return tr("Waiting for {names}.", names=tr(", ").join(names))
