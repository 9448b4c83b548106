"""The link and the QR code with which a browser joins."""

import io

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from ...session.network import Network
from ...session.session import Session
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, label, row
from .addresses import AddressChoice

_PIXELS_A_MODULE = 7


class BrowserDialog(QDialog):
    """Opening it opens a window's table to browsers. Closing it leaves that so."""

    def __init__(self, session: Session, network: Network, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._network = session, network
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Invite a browser"))
        self.picture, self.link = label(), label(scale=1.15, bold=True, wrap=True)
        self.link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.picture.setAccessibleName(tr("The link as a QR code"))
        self.picture.setMinimumHeight(260)
        for part in (self.picture, self.link):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        text = tr("Scan this with a phone's camera, or send the link.")
        self._caution = label(
            tr("It works on this network only, and without encryption."), wrap=True
        )
        copy = button(tr("Copy link"), lambda: QApplication.clipboard().setText(self.link.text()))
        buttons = row(copy, STRETCH, button(tr("Done"), self.accept, "main"))
        addresses = AddressChoice(session, network)
        self.setLayout(
            column(
                label(text, wrap=True), self._caution, self.picture, self.link, addresses, buttons
            )
        )
        self.setMinimumWidth(440)
        session.changed.connect(self._refresh)
        session.parted.connect(self._give_up)
        self._refresh()

    def _give_up(self, _: str) -> None:
        self.close()

    def _refresh(self) -> None:
        import segno  # late: the window starts without it

        hosting = self._network.hosting
        self._caution.setVisible(bool(hosting))
        if hosting and not self.link.text():
            hosting.admit_browsers(True)
        if not (self._session.invitation or self._network.is_connecting):
            self.close()
        elif (link := self._network.browser_link) and link != self.link.text():
            data, picture = io.BytesIO(), QPixmap()
            segno.make(link, micro=False).save(data, kind="png", scale=_PIXELS_A_MODULE)
            picture.loadFromData(data.getvalue())
            self.picture.setPixmap(picture)
            self.link.setText(link)
