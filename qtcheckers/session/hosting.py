"""The table that this window hosts: its address, and its door for browsers."""

from functools import partial

from .. import _folders
from ..formats.record import Record
from ..network.hosted import Hosted, find_hosted, keep_hosted
from ..network.invitations import Invitation, address_of
from ..network.tickets import Ticket
from ..players.workers import Post, Worker
from ..table.store import derived_code
from .signal import Signal


class Hosting:
    """Owns the server, and the host's own client. Making one blocks, so do that in a worker."""

    def __init__(self, record: Record, writer: Worker, post: Post, changed: Signal) -> None:
        from ..network.addresses import own_addresses  # late: these take a while to import
        from ..network.certificates import own_identity
        from ..network.client import Client
        from ..network.own_server import OwnServer

        former, identity = (
            find_hosted(record.id) or Hosted(record.id),
            own_identity(_folders.home()),
        )
        self.addresses, self.is_open = own_addresses(), True
        self._writer, self._post, self._changed = writer, post, changed
        self._fingerprint = identity.fingerprint
        self._server = OwnServer(former, identity, self._keep)
        self._port = self._server.port.result()
        ticket = Ticket(
            address_of("wss", "127.0.0.1", self._port, self._fingerprint), is_current=False
        )
        self.client: Client = Client(ticket, post, (record, former.key))
        self.client.on_close = self._close
        self.use_address(former.address if former.address in self.addresses else self.addresses[0])

    @property
    def browser_link(self) -> str:
        """Empty while the table is closed to browsers."""
        hosted = self._server.hosted
        if not hosted.browser_port:
            return ""
        address = address_of("ws", self.address, hosted.browser_port)
        return Invitation(address, derived_code(hosted.code, hosted.key)).link

    def use_address(self, address: str) -> None:
        """For the invitation and the link. The table listens on them all."""
        self.address = address
        self.client.public_address = address_of("wss", address, self._port, self._fingerprint)
        self._server.note_address(address)
        self._post(self._changed.emit)

    def admit_browsers(self, is_open: bool) -> None:
        self._server.admit_browsers(is_open)

    def _keep(self, hosted: Hosted) -> None:
        self._writer.submit(partial(keep_hosted, hosted), None, lambda failure: None)
        self._post(self._changed.emit)

    def _close(self, comes_back: bool) -> None:
        self.is_open = False
        self._server.close(comes_back)
