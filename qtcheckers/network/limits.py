"""What a server puts up with."""

import logging
import time
from collections.abc import Callable

MOST_MESSAGE_BYTES = 64_000
MOST_WELCOME_BYTES = 5_000_000
MOST_UNSENT_BYTES = MOST_WELCOME_BYTES  # a client that is further behind is dropped
DEEPEST_NESTING = 8
MOST_TABLES = 5000
MOST_CONNECTIONS, CONNECTIONS_AN_ADDRESS = 12_000, 64
GREETING_SECONDS = 10
# A client that has been quiet is pinged at each look, and dropped within 5 s if it stays so.
WATCH_SECONDS, QUIET_SECONDS, UNANSWERED_PINGS = 0.9, 2.1, 2
SILENT_HOST_SECONDS = 5  # then a client takes its connection for dead
IDLE_SECONDS = 7 * 24 * 3600  # then a table is cleared away
SECONDS_A_MOVE = 0.25  # for a level that the server plays
# Each is a burst, and the seconds in which so much is forgiven. Legal moves don't count.
MESSAGES, CHATS = (60, 3), (5, 5)
TRIES_AN_ADDRESS, TRIES_IN_ALL = (10, 60), (600, 60)
OPENINGS_AN_ADDRESS = (20, 600)

QUIET = logging.Logger("qtcheckers.network", logging.CRITICAL + 1)  # a log could hold secrets


class Allowance:
    """Owns how much of a burst each key has used. It is forgiven evenly over the seconds."""

    def __init__(
        self, terms: tuple[int, float], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._seconds = terms
        self._clock = clock
        self._clear_at: dict[str, float] = {}

    def is_spent(self, key: str = "") -> bool:
        owed = self._clear_at.get(key, 0) - self._clock()
        return owed > self._seconds * (self._burst - 1) / self._burst

    def spend(self, key: str = "") -> None:
        now = self._clock()
        if len(self._clear_at) > MOST_CONNECTIONS:
            self._clear_at = {name: at for name, at in self._clear_at.items() if at > now}
        self._clear_at[key] = max(now, self._clear_at.get(key, 0)) + self._seconds / self._burst
