"""What a table keeps, and a store that keeps nothing."""

import hmac
import secrets
from collections.abc import Callable, Sequence

from msgspec import Struct

from ..referee.events import Event
from .messages import Member, SavedGame

CODE_LENGTH = 10
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that looks like another


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


def derived_code(code: str, key: str) -> str:
    """Another code, which tells nothing of that one, and changes with it."""
    digest = hmac.digest(key.encode(), code.encode(), "sha256")
    number = int.from_bytes(digest)
    return "".join(
        _LETTERS[number // len(_LETTERS) ** n % len(_LETTERS)] for n in range(CODE_LENGTH)
    )


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class TableRecord(Struct):
    """All about a table but its events. Of a secret it has only the hash."""

    id: str
    code: str
    game: SavedGame
    number: int = 0  # of the last event before this game
    allows_hints: bool = False
    members: dict[str, Member] = {}  # by the hash of each one's secret
    stood_in: set[int] = set()  # the corners that a computer plays until their member is back
    is_paused: bool | None = None  # on purpose; version 1 leaves that to its events
    has_begun: bool = True  # everyone has been there at once


class Store:
    """For a table in a window, whose game is in the library."""

    def keep(self, table: TableRecord, events: Sequence[Event], has_changed: bool) -> None:
        pass

    def keep_time(self, table: TableRecord, time: float) -> None:
        """Of a clock that runs, so that a restart gives none of it back."""

    def then(self, call: Callable[[], None]) -> None:
        """Makes the call once all that was kept so far is safe. Calls stay in order."""
        call()
