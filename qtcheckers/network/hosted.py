"""The tables that this user's windows have hosted, so that each can come back as it was."""

from dataclasses import dataclass, field, replace

from ..formats.record import Holder, Record
from ..formats.stored import StoredFile, by_fields
from ..table.record import TableRecord
from .earlier_versions import upgraded_hosted

KEPT = 30


@dataclass(frozen=True)
class Hosted:
    """All that its invitation and its guests' secrets depend on."""

    table: TableRecord
    game: str  # the id of the one on the table, which is in the library from its first move
    unplayed: str = ""  # until then, its text
    previous: str = ""  # the text of the game before it
    address: str = ""  # that the host has chosen for the invitation, if any
    port: int = 0
    browser_port: int = 0
    browser_key: str = field(default="", repr=False)  # a new one each time that port opens
    open_at: int = 0  # when it was last known to be open; 0 once it has been closed

    def seated(self, record: Record) -> Record:
        """A guest's window that shares the library may have saved the game from its side."""
        guests = {m.corner: m for m in self.table.members.values() if m.corner in record.seats}
        taken = {c for corner in guests for c in record.person(corner or 0)}
        if all(record.seats[corner].holder is Holder.GUEST for corner in taken):
            return record
        holders = {c: Holder.GUEST if c in taken else Holder.PERSON for c in record.seats}
        seats = {
            c: seat if seat.holder is Holder.STRATEGY else replace(seat, holder=holders[c])
            for c, seat in record.seats.items()
        }
        return replace(record, seats=seats)


@dataclass(frozen=True)
class HostedTables:
    """The latest first."""

    tables: list[Hosted] = field(default_factory=list)

    def with_latest(self, hosted: Hosted) -> "HostedTables":
        others = (h for h in self.tables if h.table.id != hosted.table.id and h.game != hosted.game)
        return HostedTables([hosted, *others][:KEPT])


HOSTED = StoredFile(
    "hosted.json",
    HostedTables,
    version=2,
    upgrade=upgraded_hosted,
    collections={"tables": by_fields("game")},
    is_private=True,
)
