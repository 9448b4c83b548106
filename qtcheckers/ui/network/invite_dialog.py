"""Opens the game in hand to guests."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QWidget

from ...session.network import Network
from ...session.preferences import Preferences
from ...session.session import Session
from ...table import commands
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, label, literal, row
from ..words.names import Names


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
    """Asks which seats are for guests, and where the table is to be."""

    def __init__(
        self,
        session: Session,
        network: Network,
        preferences: Preferences,
        names: Names,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._session, self._network = session, network
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Invite guests"))
        record = session.state.record
        self.seats = {corner: QCheckBox(literal(names[corner])) for corner, *_ in record.people}
        for corner, box in self.seats.items():
            box.setChecked(record.seats[corner].remote)
            box.setEnabled(session.allows(commands.SetRemote(corner, not box.isChecked())))
        self.fields = HostingFields(preferences)
        self.fields.setVisible(not session.invitation)
        self.host = button(tr("Host"), self._host, "main")
        self.host.setDefault(True)
        question = label(tr("Which seats are for guests? Others can come and watch."), wrap=True)
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self.host)
        self.setLayout(column(question, *self.seats.values(), self.fields, buttons))
        self.setMinimumWidth(400)

    def _host(self) -> None:
        session = self._session
        for corner, box in self.seats.items():
            if session.allows(change := commands.SetRemote(corner, box.isChecked())):
                session.submit(change)
        if session.is_open and not session.invitation:
            self._network.host(session.record, *self.fields.chosen)
        self.accept()
