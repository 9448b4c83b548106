"""Who is at the table, with the invitation and the host's controls."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QListWidgetItem, QWidget

from ...session.network import Network
from ...session.session import Session
from ...table import commands
from ...table.messages import Member
from ..look.colours import swatch
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import button, column, row, wrapping_list
from ..words.names import Names
from .addresses import AddressChoice


class CompanyPanel(QWidget):
    """Shows the table's members."""

    def __init__(self, session: Session, network: Network, looks: Looks) -> None:
        super().__init__()
        self._session, self._looks = session, looks
        self._shown: object = None
        self.members = wrapping_list(tr("Who is at the table"))
        self.members.currentRowChanged.connect(self._enable)
        self.hints = QCheckBox(tr("Hints and the coach are allowed"))
        self.hints.clicked.connect(lambda is_on: session.submit(commands.AllowHints(is_on)))
        self.copy = button(
            tr("Copy invitation"), lambda: QApplication.clipboard().setText(session.invitation)
        )
        self.addresses = AddressChoice(session, network)
        self.remove = button(tr("Remove"), lambda: session.submit(self._removal()))
        layout = column(self.members, self.hints, self.addresses, row(self.copy, self.remove))
        layout.setContentsMargins(6, 6, 6, 6)
        self.setLayout(layout)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        if not session.is_open or session.company == self._shown:
            return
        self._shown, look, record = session.company, self._looks.now, session.state.record
        self.members.clear()
        for member in session.company.members:
            item = QListWidgetItem(_describe(member, Names(record, look)))
            item.setData(Qt.ItemDataRole.UserRole, member.number)
            if member.corner is not None and member.corner in record.seats:
                item.setIcon(swatch(look.colour(record.seats[member.corner].colour)))
            self.members.addItem(item)
        self.hints.setChecked(session.company.allows_hints)
        self.hints.setEnabled(session.allows(commands.AllowHints(True)))
        self.remove.setVisible(self.hints.isEnabled())
        self._enable()

    def _removal(self) -> commands.Remove | None:
        item = self.members.currentItem()
        return commands.Remove(item.data(Qt.ItemDataRole.UserRole)) if item else None

    def _enable(self) -> None:
        self.remove.setEnabled(self._session.allows(self._removal()))


def _describe(member: Member, names: Names) -> str:
    is_seated = member.corner in names
    name = names[member.corner] if is_seated and member.corner is not None else member.name
    remarks = {
        tr("host"): member.is_host,
        tr("watching"): not is_seated,
        tr("away"): not member.is_present,
    }
    said = tr(", ").join(remark for remark, applies in remarks.items() if applies)
    name = name or tr("Someone")
    return f"{name} ({said})" if said else name
