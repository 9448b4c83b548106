"""The table that this window hosts: its ports and addresses, and keeping it for the next start."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec import structs

from .. import _folders
from ..core.errors import InputError
from ..formats import native
from ..formats.notices import Notice
from ..network.addresses import Adapter
from ..network.hosted import HOSTED, Hosted, HostedTables
from ..network.invitations import Invitation, address_of
from ..network.tickets import hold
from ..players.workers import Post
from ..table.connections import DirectConnection
from ..table.denials import Denial
from ..table.record import Member, SavedGame, derived_code, new_secret
from ..table.roster import key_of
from ..table.table import FindHint
from .keeper import Keeper
from .link import Link
from .signal import Signal

HOSTED_ELSEWHERE = "Another window hosts this game's table. Here you can only look at it."
_NOTE_SECONDS = 600  # how exactly it is known when a table was last open


class Hosting:
    """Owns the ports of one table in this window. `open` blocks, so call that in a worker."""

    def __init__(self, link: Link, former: Hosted | None, keeper: Keeper, post: Post) -> None:
        assert isinstance(link.connection, DirectConnection)
        self.addresses_changed = Signal()
        self.closed = Signal()
        self.link, self._connection, self._table = link, link.connection, link.connection.table
        self.adapters: list[Adapter] = []
        self.turned_away: tuple[str, Adapter | None] | None = None  # the last visitor who was
        self._hosted = former or Hosted(self._table.record, link.state.record.id)
        self._keeper, self._post = keeper, post
        self._kept: Hosted | None = None
        self._let_go: Callable[[], object] = lambda: None

    @property
    def address(self) -> str:
        """The one of this computer's that guests are given; empty while it is on no network."""
        addresses = [adapter.address for adapter in self.adapters]
        return (
            self._hosted.address if self._hosted.address in addresses else next(iter(addresses), "")
        )

    @property
    def invitation(self) -> str:
        address = address_of("wss", self.address, self._hosted.port, self._fingerprint)
        return str(Invitation(address, self._table.record.code)) if self.address else ""

    @property
    def is_open_to_browsers(self) -> bool:
        return bool(self._hosted.browser_key)

    @property
    def browser_link(self) -> str:
        hosted = self._hosted
        if not (hosted.browser_key and hosted.browser_port and self.address):
            return ""
        code = derived_code(self._table.record.code, hosted.browser_key)
        return Invitation(address_of("ws", self.address, hosted.browser_port), code).link

    def open(self, notices: list[Notice]) -> None:
        from ..network import addresses  # late: these take a while to import
        from ..network.certificates import own_identity
        from ..network.window_host import Reports, WindowHost

        if not (let_go := hold(self._hosted.table.id)):
            raise InputError(HOSTED_ELSEWHERE)
        self._let_go, identity = let_go, own_identity(_folders.home(), notices)
        self._fingerprint, self.adapters = identity.fingerprint, addresses.own_adapters()
        reports = Reports(self._note_adapters, self._note_browser_port, self._note_turned_away)
        self._ports = WindowHost(self._table, self._at_the_table, reports)
        self._post(partial(self._connection.in_turn, self._take_over))  # before any guest arrives
        self._hosted = replace(self._hosted, port=self._ports.start(identity, self._hosted.port))

    def begin(self, find_hint: FindHint) -> None:
        """Once it is open."""
        self._table.on_close, self._table.find_hint = self.close, find_hint
        self._set_browser_key(self._hosted.browser_key)

    def keep(self) -> None:
        """After every change of the table."""
        record, previous, now = self.link.state.record, self._table.games.previous, int(time.time())
        hosted = self._hosted = replace(
            self._hosted,
            table=self._table.record,
            game=record.id,
            unplayed="" if record.game.move_count else native.dumps(replace(record, clocks={})),
            previous=previous.text if previous else "",
            open_at=now - now % _NOTE_SECONDS,
        )
        self._store(hosted)

    def use_address(self, address: str) -> None:
        """For the invitation and the link. The table listens on them all."""
        self._hosted = replace(self._hosted, address=address)
        self.keep()
        self.addresses_changed.emit()

    def admit_browsers(self, is_open: bool) -> None:
        if is_open != self.is_open_to_browsers:
            self._set_browser_key(new_secret() if is_open else "")

    def admit_network(self, adapter: Adapter | None) -> None:
        """Browsers that come by that adapter. Without one, it only forgets who was turned away."""
        if adapter:
            self._ports.admitted |= {adapter.address}
        self.turned_away = None
        self.addresses_changed.emit()

    def close(self, comes_back: bool = False) -> None:
        """With `comes_back`, the guests keep trying to get back in, and the next start hosts it."""
        if not comes_back:
            self._store(replace(self._hosted, open_at=0, browser_key=""))
            self._table.note(is_open_to_browsers=False)
        self._ports.close()
        self._keeper.worker.submit(self._let_go)
        self.closed.emit()

    def _store(self, hosted: Hosted) -> None:
        if hosted != self._kept:
            self._kept = hosted
            self._keeper.change(HOSTED, partial(HostedTables.with_latest, hosted=hosted))

    def _at_the_table(self, call: Callable[[], object]) -> None:
        self._post(partial(self._connection.in_turn, call))

    def _take_over(self) -> None:
        """The people, the chat and the code of the table as it was. Its host is this window."""
        table, former = self._table, self._hosted.table
        if former.id == table.record.id:
            return
        members = {key: m for key, m in former.members.items() if not m.is_host}
        hosts = (member.number for member in former.members.values() if member.is_host)
        host = Member(next(hosts, 0), "", is_host=True)
        table.roster.members = {key_of(self._connection.secret): host} | members
        table.roster.peers[self._connection] = frozenset({host.number})
        table.record = structs.replace(former, is_paused=former.is_paused or table.record.is_paused)
        if self._hosted.previous:
            table.games = structs.replace(table.games, previous=SavedGame(self._hosted.previous))
        table.publish()

    def _set_browser_key(self, key: str) -> None:
        def switch() -> None:
            for peer, numbers in list(self._table.roster.peers.items()):
                if peer.browser_key not in ("", key):
                    self._table.roster.dismiss(min(numbers), Denial.HOST_LEFT)
            self._table.note(is_open_to_browsers=bool(key))
            self._table.publish()

        self._hosted = replace(self._hosted, browser_key=key)
        self._connection.in_turn(switch)
        self._ports.admit_browsers(key, self._hosted.browser_port)

    def _note_adapters(self, adapters: list[Adapter]) -> None:
        self.adapters = adapters
        self.addresses_changed.emit()

    def _note_browser_port(self, number: int) -> None:
        self._hosted = replace(self._hosted, browser_port=number)
        self.keep()
        self.addresses_changed.emit()

    def _note_turned_away(self, visitor: str, adapter: Adapter | None) -> None:
        self.turned_away = visitor, adapter
        self.addresses_changed.emit()
