"""The tables that this user has hosted, so that resuming a game brings the same one back."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec
from msgspec import structs

from .. import _folders
from ..core.errors import InputError
from ..formats.disk import PRIVATE, make_private_folder
from ..formats.locking import locked
from ..formats.record import Record
from ..formats.stored import read_object, write_object
from ..table.messages import Member
from ..table.store import TableRecord, new_secret

VERSION = 1
KEPT = 30
EVENTS_AN_OPENING = 1_000_000  # so that no move from before a restart fits a moment after it


@dataclass(frozen=True)
class Hosted:
    """All that its invitation and its guests' secrets depend on. The game is in the library."""

    game: str  # its id
    table: str = ""  # empty until it has been opened
    code: str = ""
    key: str = field(default_factory=new_secret, repr=False)
    address: str = ""  # the one of this computer's that guests are given
    port: int = 0
    browser_port: int = 0  # 0 while it is closed to them
    allows_hints: bool = False
    openings: int = 0
    guests: dict[str, Member] = field(default_factory=dict)  # by the hashes of their secrets

    def seen_by_host(self, record: Record) -> Record:
        """Where a guest's window shares the library, the file may say "remote" from its side."""
        taken = {guest.corner for guest in self.guests.values()}
        if all(seat.remote for corner, seat in record.seats.items() if corner in taken):
            return record
        seats = {c: replace(seat, remote=c in taken) for c, seat in record.seats.items()}
        return replace(record, seats=seats)

    def applied_to(self, fresh: TableRecord) -> TableRecord:
        return structs.replace(
            fresh,
            id=self.table or fresh.id,
            code=self.code or fresh.code,
            number=self.openings * EVENTS_AN_OPENING,
            allows_hints=self.allows_hints,
        )


def find_hosted(game_id: str) -> Hosted | None:
    return next((hosted for hosted in _load() if hosted.game == game_id), None)


def keep_hosted(hosted: Hosted) -> None:
    with locked(make_private_folder(_folders.home())):
        others = [h for h in _load() if h.table != hosted.table and h.game != hosted.game]
        write_object(_path(), {"version": VERSION, "tables": [hosted, *others][:KEPT]})


def _load() -> list[Hosted]:
    with suppress(InputError, msgspec.ValidationError):  # then a game gets a new table
        return msgspec.convert(read_object(_path()).get("tables", []), list[Hosted])
    return []


def _path() -> Path:
    return _folders.home() / PRIVATE / "hosted.json"
