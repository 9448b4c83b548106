"""Opens the game in hand to guests, and shows them the way."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QLayout,
    QLineEdit,
    QWidget,
)

from ...formats.record import Holder
from ...session.network import Network
from ...session.preferences import Preferences
from ...session.session import Session
from ...table import commands
from ..look.themes import Look
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, label, literal, row
from ..words.names import Names
from .ways_in import WaysIn


class HostingFields(QWidget):
    """Where a table is opened, and whether it allows hints."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.server = QLineEdit(preferences.now.server)
        self.key = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.hints = QCheckBox(tr("Allow hints and the coach"))
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        for field, name, example in (
            (self.server, tr("Server"), tr("None: host on this computer")),
            (self.key, tr("Server's key"), tr("If it has one")),
        ):
            field.setAccessibleName(name)
            field.setPlaceholderText(example)
            self._form.addRow(label(name), field)
        self._form.addRow(self.hints)
        self.server.textEdited.connect(self._choose_server)
        self._choose_server(self.server.text())

    @property
    def chosen(self) -> tuple[bool, str, str]:
        """As `Network.host` takes them."""
        return self.hints.isChecked(), self.server.text().strip(), self.key.text()

    def _choose_server(self, text: str) -> None:
        self._preferences.update(server=text.strip())
        self._form.setRowVisible(self.key, bool(text.strip()))


class InviteDialog(QDialog):
    """Asks which seats are for guests and where the table is to be, and then shows the ways in."""

    def __init__(
        self,
        session: Session,
        network: Network,
        preferences: Preferences,
        look: Look,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._session, self._network = session, network
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Invite guests"))
        self.seats: dict[int, QCheckBox] = {}
        if session.is_open and session.view.is_host and (session.is_shared or not session.shared):
            self._list_seats(Names(session.state.record, look))
        self.fields, self.ways = HostingFields(preferences), WaysIn(network)
        self.host = button(tr("Host"), self._host, "main")
        self.cancel = button(tr("Cancel"), self.reject)
        self.done_ = button(tr("Done"), self.accept, "main")
        self.problem = label(wrap=True, role="alarm")
        self._question = label(tr("Which seats are for guests?"), bold=True)
        seats = QGridLayout()
        for index, box in enumerate(self.seats.values()):
            seats.addWidget(box, *divmod(index, 3))
        buttons = row(STRETCH, self.cancel, self.host, self.done_)
        layout = column(self._question, seats, self.fields, self.ways, self.problem, buttons)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        layout.addStrut(self.fontMetrics().averageCharWidth() * 70)
        self.setLayout(layout)
        session.company_updated.connect(self._refresh)
        for failed in (session.connection_failed, network.failed):
            failed.connect(self._show_failure)
        self._refresh()

    def _list_seats(self, names: Names) -> None:
        for corner, *_ in self._session.state.record.people:
            box = self.seats[corner] = QCheckBox(literal(names[corner]))
            box.setChecked(self._session.seat_to_change(corner).holder is Holder.GUEST)
            box.setEnabled(self._session.allows(commands.SetRemote(corner, not box.isChecked())))
            box.clicked.connect(self._follow_seats)

    def _refresh(self) -> None:
        is_open = bool(self._session.shared)
        self._question.setVisible(bool(self.seats))
        self.problem.setVisible(bool(self.problem.text()))
        for part in (self.fields, self.host, self.cancel):
            part.setVisible(not is_open)
        self.ways.setVisible(is_open)
        self.done_.setVisible(is_open)
        (self.done_ if is_open else self.host).setDefault(True)

    def _follow_seats(self) -> None:
        if self._session.shared:
            self._free_seats()

    def _free_seats(self) -> None:
        for corner, box in self.seats.items():
            if self._session.allows(change := commands.SetRemote(corner, box.isChecked())):
                self._session.submit(change)

    def _host(self) -> None:
        self.problem.clear()
        if self._session.is_open:
            self.host.setEnabled(False)
            self._free_seats()
            self._network.host(self._session.record, *self.fields.chosen)

    def _show_failure(self, reason: str) -> None:
        self.problem.setText(tr(reason))
        self.host.setEnabled(True)
        self._refresh()
