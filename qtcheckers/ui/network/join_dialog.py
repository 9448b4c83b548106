"""Asks for an invitation and a name."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QFormLayout, QLineEdit, QWidget

from ...core.errors import InputError
from ...network.invitations import EXAMPLE, Invitation
from ...session.network import Network
from ...session.session import Session
from ...table.record import LONGEST_NAME
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, label, row, styled


class JoinDialog(QDialog):
    """Stays open until the table has answered, so that a mistake can be put right."""

    def __init__(self, session: Session, network: Network, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._network = session, network
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Join a game"))
        self.invitation = QLineEdit()
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.invitation.setPlaceholderText(EXAMPLE)
        with suppress(InputError):
            self.invitation.setText(str(Invitation.parse(QApplication.clipboard().text()[:300])))
        form = QFormLayout()
        for field, caption in ((self.invitation, tr("Invitation")), (self.name, tr("Your name"))):
            field.setAccessibleName(caption)
            form.addRow(label(caption), field)
        self.status = label(tr("Ask the host for the invitation."), wrap=True, role="quiet")
        self.join = button(tr("Join"), self._join, "main")
        self.join.setDefault(True)
        self.setLayout(
            column(form, self.status, row(STRETCH, button(tr("Cancel"), self.reject), self.join))
        )
        self.setMinimumWidth(540)
        session.company_updated.connect(self._follow)
        for failed in (session.connection_failed, network.failed):
            failed.connect(self._show_failure)
        self.rejected.connect(network.give_up)

    def _join(self) -> None:
        styled(self.status, "quiet").setText(tr("Connecting…"))
        self.join.setEnabled(False)
        self._network.join(self.invitation.text(), self.name.text().strip())

    def _follow(self) -> None:
        if self._session.is_shared and not (self.join.isEnabled() or self._network.is_connecting):
            self.accept()

    def _show_failure(self, reason: str) -> None:
        styled(self.status, "alarm").setText(tr(reason))
        self.join.setEnabled(True)
        self.invitation.setFocus()
