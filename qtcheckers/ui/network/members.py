"""Who is at the table, with the host's controls."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidgetItem, QMenu, QPushButton, QWidget

from ...session.session import Session
from ...table import commands
from ...table.record import Member
from ..look.colours import swatch
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import button, column, literal, row, wrapping_list
from ..words.names import Names


class MemberList(QWidget):
    """Shows the members of the table whose game is in hand."""

    def __init__(self, session: Session, looks: Looks, invite: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._looks = session, looks
        self._shown: object = None
        self.members = wrapping_list(tr("Who is at the table"))
        self.members.currentRowChanged.connect(self._enable)
        self.hints = QCheckBox(tr("Hints and the coach are allowed"))
        self.hints.clicked.connect(lambda is_on: session.submit(commands.AllowHints(is_on)))
        self.invite = button(tr("Invite…"), invite)
        self.change, self.choices = QPushButton(tr("Seat")), QMenu(self)
        self.change.setMenu(self.choices)
        self.choices.aboutToShow.connect(self._list_choices)
        self.close_table = button(tr("Close table"), partial(session.submit, commands.Close()))
        buttons = row(self.invite, self.change)
        layout = column(self.members, self.hints, buttons, self.close_table)
        layout.setContentsMargins(6, 6, 6, 6)
        self.setLayout(layout)
        session.updated.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, look = self._session, self._looks.now
        if not session.is_shared:
            return
        view, seats = session.view, session.state.record.seats
        if (view.members, seats) != self._shown:
            self._shown, chosen = (view.members, seats), self._chosen
            self.members.clear()
            for member in view.members:
                item = QListWidgetItem(describe(member), self.members)
                item.setData(Qt.ItemDataRole.UserRole, member.number)
                if member.corner is not None:
                    item.setIcon(swatch(look.colour(seats[member.corner].colour)))
                if member.number == chosen:
                    self.members.setCurrentItem(item)
        self.hints.setChecked(view.table_allows_hints)
        self.hints.setEnabled(view.is_host)
        for widget in (self.change, self.close_table):
            widget.setVisible(view.is_host)
        self._enable()

    @property
    def _chosen(self) -> int | None:
        item = self.members.currentItem()
        return item.data(Qt.ItemDataRole.UserRole) if item else None

    def _enable(self) -> None:
        number = self._chosen
        self.change.setEnabled(number is not None and self._session.allows(commands.Remove(number)))

    def _list_choices(self) -> None:
        session, number = self._session, self._chosen
        self.choices.clear()
        if number is None:
            return
        names = Names(session.state.record, self._looks.now)
        choices: list[tuple[str, commands.Command]] = [
            (tr("Move to the seat of {name}", name=names[c]), commands.Reseat(number, c))
            for c, *_ in session.state.record.people
        ]
        choices.append((tr("Free the seat"), commands.Reseat(number)))
        choices.append((tr("Remove from the table"), commands.Remove(number)))
        for text, command in choices:
            if session.allows(command):
                self.choices.addAction(literal(text), partial(session.submit, command))


def describe(member: Member) -> str:
    remarks = {
        tr("host"): member.is_host,
        tr("watching"): member.corner is None and not member.is_host,
        tr("away"): not member.is_present,
    }
    said = tr(", ").join(remark for remark, applies in remarks.items() if applies)
    name = member.name or tr("Someone")
    return f"{name} ({said})" if said else name
