"""The cards that a table calls for."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QApplication

from ...network import messages
from ...network.rights import free_corners
from ...network.sight import Sight
from ..play.cards import Card, Choice
from ..support.language import mark, tr
from ..words.names import Names, listed
from .link import Link

_PROPOSALS = {
    "undo": mark("{name} asks to take a move back"),
    "rematch": mark("{name} asks for a rematch"),
    "play-on": mark("{name} asks to play on for places"),
}


def table_cards(link: Link, names: Names, ask_to_sit: Callable[[int], None]) -> Iterator[Card]:
    """`ask_to_sit(corner)` takes a seat, asking for a name if it must."""
    sight = link.sight
    if not sight:
        return
    if not sight.is_connected:
        yield Card(tr("The connection is lost"), tr("Trying to get back to your seat…"), tone="bad")
        return
    if proposal := sight.company.proposal:
        yield _proposal_card(link, sight, proposal, names)
    state, members = sight.state, sight.company.members
    is_seated = any(member.corner is not None for member in sight.own_members)
    free = free_corners(state, members, even_if_handed_over=not is_seated)
    if free and not state.is_over:
        yield _seats_card(link, sight, free, names, ask_to_sit)
    for member in members if (is_seated or sight.is_host) and not state.is_over else ():
        corner = member.corner
        if corner is None or corner not in names:
            continue
        if not member.is_present and not state.seat(corner).computer:
            hand_over = (
                tr("Let the computer play meanwhile"),
                partial(link.wish, messages.HandOver(corner)),
            )
            yield Card(
                tr("{name} is away", name=names[corner]), tr("You can wait for them."), [hand_over]
            )


def _proposal_card(link: Link, sight: Sight, proposal: messages.Proposal, names: Names) -> Card:
    def answer(accepts: bool) -> None:
        link.wish(messages.Answer(proposal.number, accepts))

    asker = names.people_in(sight.state.record.person(proposal.corner))
    title = tr(_PROPOSALS[proposal.topic], name="".join(asker))
    if set(proposal.waiting_for) & set(sight.company.yours):
        choices = [(tr("Accept"), partial(answer, True)), (tr("Decline"), partial(answer, False))]
        return Card(title, "", choices)
    withdraw: list[Choice] = [(tr("Withdraw"), partial(answer, False))]
    return Card(
        title, tr("Waiting for the others."), withdraw if sight.owns(proposal.corner) else []
    )


def _seats_card(
    link: Link, sight: Sight, free: list[int], names: Names, ask_to_sit: Callable[[int], None]
) -> Card:
    waiting = tr("Free seats: {names}.", names=listed(names[corner] for corner in free))
    if sight.is_host:
        choices: list[Choice] = [
            (tr("Copy invitation"), lambda: QApplication.clipboard().setText(link.invitation)),
            (
                tr("Let the computer play {name}", name=names[free[0]]),
                partial(link.wish, messages.HandOver(free[0])),
            ),
        ]
        return Card(
            tr("Invite the others"),
            waiting,
            choices if sight.is_waiting else choices[:1],
            code=link.invitation,
        )
    sit: list[Choice] = [
        (tr("Play {name}", name=names[corner]), partial(ask_to_sit, corner))
        for corner in free
        if sight.state.record.seats[corner].remote
    ]
    if any(member.corner is not None for member in sight.own_members):
        return Card(
            tr("Waiting for the others"), f"{waiting} {tr('Someone beside you can take one.')}", sit
        )
    return Card(tr("Take a seat"), tr("Or stay as you are, and watch."), sit)
