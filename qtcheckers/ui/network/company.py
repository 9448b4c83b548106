"""Who is at the table, with the invitation and the host's controls."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QListWidgetItem, QWidget

from ...network import messages
from ...network.sight import Sight
from ..look.colours import swatch
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import button, column, row, wrapping_list
from ..words.names import Names
from .link import Link


class CompanyPanel(QWidget):
    """Shows the link's members."""

    def __init__(self, link: Link, looks: Looks) -> None:
        super().__init__()
        self._link, self._looks = link, looks
        self._shown: object = None
        self.members = wrapping_list(tr("Who is at the table"))
        self.members.currentRowChanged.connect(self._enable)
        self.hints = QCheckBox(tr("Hints and the coach are allowed"))
        self.hints.clicked.connect(lambda is_on: link.wish(messages.AllowHints(is_on)))
        self.copy = button(
            tr("Copy invitation"), lambda: QApplication.clipboard().setText(link.invitation)
        )
        self.remove = button(tr("Remove"), self._remove)
        layout = column(self.members, self.hints, row(self.copy, self.remove))
        layout.setContentsMargins(6, 6, 6, 6)
        self.setLayout(layout)
        link.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        sight = self._link.sight
        if not sight or sight.company is self._shown:
            return
        self._shown, look, seats = sight.company, self._looks.now, sight.state.record.seats
        self.members.clear()
        for member in sight.company.members:
            item = QListWidgetItem(_describe(member, sight, Names(sight.state.record, look)))
            item.setData(Qt.ItemDataRole.UserRole, member.number)
            if member.corner is not None and member.corner in seats:
                item.setIcon(swatch(look.colour(seats[member.corner].colour)))
            self.members.addItem(item)
        self.hints.setChecked(sight.company.allows_hints)
        self.hints.setEnabled(sight.is_host)
        self.remove.setVisible(sight.is_host)
        self._enable()

    def _chosen(self) -> int | None:
        item = self.members.currentItem()
        return item.data(Qt.ItemDataRole.UserRole) if item else None

    def _enable(self) -> None:
        sight = self._link.sight
        self.remove.setEnabled(bool(sight and self._chosen() not in (None, *sight.company.yours)))

    def _remove(self) -> None:
        if (number := self._chosen()) is not None:
            self._link.wish(messages.Remove(number))


def _describe(member: messages.Member, sight: Sight, names: Names) -> str:
    is_seated = member.corner in sight.state.record.seats
    name = names[member.corner] if is_seated and member.corner is not None else member.name
    remarks = {
        tr("host"): member.is_host,
        tr("watching"): not is_seated,
        tr("away"): not member.is_present,
    }
    said = tr(", ").join(remark for remark, applies in remarks.items() if applies)
    return f"{name or tr('Someone')} ({said})" if said else name
