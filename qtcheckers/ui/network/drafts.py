"""Keeps Game Setup and an open table in step."""

from dataclasses import replace
from random import Random

from PySide6.QtCore import QObject, QTimer

from ...formats.record import Holder
from ...session.plugins import Plugins
from ...session.session import Session
from ..setup.panel import SetupPanel

_TYPING_MILLISECONDS = 300


class Drafts(QObject):
    """Shows the guests what the host chooses, and the host who has taken the guests' seats."""

    def __init__(self, panel: SetupPanel, session: Session, plugins: Plugins) -> None:
        super().__init__(panel)
        self._panel, self._session, self._plugins = panel, session, plugins
        self._awaited = ""  # the id of a draft that the table doesn't have yet
        self._timer = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        self._timer.timeout.connect(self._send)
        panel.edited.connect(self._timer.start)
        panel.play_requested.connect(self._timer.stop)
        session.company_updated.connect(self._name_guests)

    def _send(self) -> None:
        setup, session = self._panel.setup, self._session
        variant = self._plugins.catalog.variants.get(setup.variant)
        if session.is_hosting and not session.is_shared and variant and self._panel.can_play:
            draft = setup.begin(variant, Random(), lambda seat: (0, True))
            self._awaited = draft.id
            session.set_game(draft, is_draft=True)

    def _name_guests(self) -> None:
        link, setup = self._session.shared, self._panel.setup
        if not (link and self._session.is_hosting):
            return
        if self._awaited == link.view.game or not link.view.is_draft:
            self._awaited = ""
        if self._awaited or self._timer.isActive():
            return
        seats = link.state.record.seats
        names = {seats[m.corner].colour: m.name for m in link.view.members if m.corner is not None}
        for index, seat in enumerate(setup.seats):
            if seat.colour in names:
                seat = replace(seat, holder=Holder.GUEST, name=names[seat.colour])
                setup = setup.with_seat(index, seat)
        if setup != self._panel.setup:
            self._panel.show_setup(setup)
