"""Lets a host choose which of this computer's addresses the guests are given."""

from PySide6.QtWidgets import QWidget

from ...session.network import Network
from ...session.session import Session
from ..support.language import tr
from ..support.widgets import combo, fill, label, row


class AddressChoice(QWidget):
    """It shows only where there is a choice."""

    def __init__(self, session: Session, network: Network) -> None:
        super().__init__()
        self._network = network
        self.choice = combo(tr("Address"), self._choose)
        layout = row(label(tr("Address")), self.choice)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        session.changed.connect(self._refresh)
        self._refresh()

    def _choose(self) -> None:
        if self._network.hosting:
            self._network.hosting.use_address(self.choice.currentData())

    def _refresh(self) -> None:
        hosting = self._network.hosting
        if hosting:
            fill(
                self.choice, ((address, address) for address in hosting.addresses), hosting.address
            )
        is_needless = not hosting or len(hosting.addresses) < 2
        if is_needless or self.parentWidget():  # without a parent it would show as a window
            self.setHidden(is_needless)
