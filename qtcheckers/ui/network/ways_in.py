"""The two ways to a table: a link for a browser, and an invitation for the app."""

import io

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from ...session.network import Network
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, combo, fill, holding, label, row

_CODE_PIXELS = 220


class WaysIn(QWidget):
    """Shows them, and passes on the host's choice of an address."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self._network = network
        self.picture, self.link, self.invitation = label(), _selectable(), _selectable()
        self.picture.setAccessibleName(tr("The link as a QR code"))
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._about_browsers = label(wrap=True)
        self._offline = label(
            tr("This computer is on no network. The invitation appears as soon as it is."),
            wrap=True,
            role="remark",
        )
        self.copy_link = button(tr("Copy link"), lambda: _copy(network.browser_link))
        self.copy = button(tr("Copy invitation"), lambda: _copy(network.invitation))
        self.browsers = button("", self._switch_browsers)
        self.address = combo(tr("Network"), self._choose_address)
        self._addresses = holding(row(label(tr("Network")), self.address))
        self.address.setMinimumContentsLength(24)
        browsers = column(
            label(tr("On a phone, or in a browser"), scale=1.1, bold=True),
            *(self._about_browsers, self.picture, self.link),
            row(self.copy_link, self.browsers, STRETCH),
        )
        app = column(
            label(tr("In QtCheckers"), scale=1.1, bold=True),
            label(tr("Guests choose Join, and paste this invitation."), wrap=True),
            *(self.invitation, row(self.copy, STRETCH)),
        )
        self._ways = holding(column(holding(browsers, "panel", 10), holding(app, "panel", 10)))
        layout = column(self._offline, self._ways, self._addresses)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        network.invitation_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        hosting, link = self._network.hosting, self._network.browser_link
        self.invitation.setText(self._network.invitation.replace("/", "/\u200b"))
        self._ways.setVisible(bool(self._network.invitation))
        self._offline.setVisible(bool(hosting and not hosting.adapters))
        self._about_browsers.setText(self._browsers_text())
        if link != self.link.text():
            self.link.setText(link)
            self.picture.setPixmap(_qr_code(link) if link else QPixmap())
        for part in (self.picture, self.link, self.copy_link):
            part.setVisible(bool(link))
        self.browsers.setVisible(bool(hosting))
        self._addresses.setVisible(bool(hosting and len(hosting.adapters) > 1))
        if hosting:
            is_open = hosting.is_open_to_browsers
            self.browsers.setText(tr("Close to browsers") if is_open else tr("Let &browsers in"))
            adapters = ((f"{a.name}: {a.address}", a.address) for a in hosting.adapters)
            fill(self.address, adapters, hosting.address)

    def _browsers_text(self) -> str:
        scan = tr("Scan this with a phone's camera, or send the link.")
        if not self._network.hosting:
            return scan if self._network.browser_link else tr("No browser can open this table.")
        caution = tr("It works on this network only, and without encryption.")
        return f"{scan} {caution}" if self._network.browser_link else caution

    def _switch_browsers(self) -> None:
        if hosting := self._network.hosting:
            hosting.admit_browsers(not hosting.is_open_to_browsers)

    def _choose_address(self) -> None:
        if hosting := self._network.hosting:
            hosting.use_address(self.address.currentData())


def _selectable() -> QLabel:
    text = label(scale=1.1, bold=True, wrap=True)
    text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return text


def _copy(text: str) -> None:
    QApplication.clipboard().setText(text)


def _qr_code(link: str) -> QPixmap:
    import segno  # late: the window starts without it

    code, data, picture = segno.make(link, micro=False), io.BytesIO(), QPixmap()
    code.save(data, kind="png", scale=round(_CODE_PIXELS / code.symbol_size()[0]))
    picture.loadFromData(data.getvalue())
    return picture
