"""A connection to a table, which comes back by itself when it drops."""

import math
import queue
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace

import truststore
from websockets import ConnectionClosed, InvalidMessage, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from ..core.errors import InputError
from ..formats import native
from ..formats.record import Record
from ..referee import Referee, State
from ..referee.events import Event, Moved
from ..referee.undoing import is_forced
from . import limits, messages
from .invitations import new_secret
from .rights import POLICY
from .sight import Sight
from .tickets import Ticket

CONNECT_SECONDS = 6
RETRY_SECONDS = (0.05, 0.2, 0.5, 1.0, 2.0)


class Client:
    """Owns a thread that talks to the host, and a referee that checks what it says.

    `hear` is called on that thread, with each new Sight, chat line and refusal. A final refusal is
    the last that it hears.
    """

    def __init__(
        self,
        ticket: Ticket,
        hear: Callable[[Sight | messages.Said | messages.Refused], None],
        opening: tuple[Record, str] | None = None,
        first_patience: float = 0,
        patience: float = math.inf,
    ) -> None:
        """`opening` is a game and the server's key, to open a new table with.

        It tries for `patience` seconds to get back after a drop. To get in at first it tries once,
        or for `first_patience` seconds if the host is known to exist.
        """
        self.ticket = ticket
        self._hear, self._opening = hear, opening
        self._first_patience, self._patience = first_patience, patience
        self._referee: Referee | None = None
        self._sight: Sight | None = None
        self._epoch = 0.0
        self._game_text = ""
        self._has_spoken = False
        self._has_company = False  # on this connection
        self._sent_moves: dict[int, messages.Play] = {}  # by their moments
        self._sittings: list[messages.Sit] = []
        self._outbox: queue.SimpleQueue[messages.Message | None] = queue.SimpleQueue()
        self._connection: ClientConnection | None = None
        self._closing = threading.Event()

    def start(self) -> None:
        for work in (self._stay_connected, self._send_all):
            threading.Thread(target=work, name="qtcheckers-client", daemon=True).start()

    def send(self, wish: messages.Wish) -> None:
        """Doesn't wait. A move or a claim to a seat is sent again after a drop."""
        if isinstance(wish, messages.Play):
            self._sent_moves.setdefault(wish.moment, wish)
        self._outbox.put(wish)

    def sit(self, name: str, corner: int | None = None) -> None:
        """Each seat gets a secret of its own. The first takes over the one that we watch with."""
        is_seated = self._sight and any(m.corner is not None for m in self._sight.own_members)
        if is_seated or self._sittings:
            self.ticket = replace(self.ticket, secrets=(*self.ticket.secrets[:6], new_secret()))
        wish = messages.Sit(
            self.ticket.secrets[-1], messages.one_line(name, limits.LONGEST_NAME), corner
        )
        self._sittings.append(wish)
        self.send(wish)

    def close(self) -> None:
        """Doesn't wait."""
        self._closing.set()
        self._outbox.put(None)

    def _send_all(self) -> None:
        while message := self._outbox.get():
            with suppress(ConnectionClosed):
                if self._connection:
                    self._connection.send(messages.encode(message))
        if self._connection:
            self._connection.close()

    def _stay_connected(self) -> None:
        failures, lost_at = 0, time.monotonic()
        try:
            while not self._closing.is_set():
                with suppress(OSError, WebSocketException):
                    self._talk()
                if self._has_company and self._sight:
                    failures, lost_at, self._has_company = 0, time.monotonic(), False
                    self._show(replace(self._sight, is_connected=False))
                is_known = self.ticket.table or self._has_spoken
                patience = self._patience if self._referee else self._first_patience
                if not is_known or time.monotonic() - lost_at > patience:
                    raise InputError(limits.UNREACHABLE)
                self._closing.wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                failures += 1
        except InputError as error:
            if not self._closing.is_set():
                self._hear(messages.Refused(str(error), is_final=True))
        finally:
            self.close()

    def _talk(self) -> None:
        with ExitStack() as stack:
            connection = self._connect(stack)
            connection.send(self._greeting())
            self._connection, self._has_spoken = connection, True
            while not self._closing.is_set():
                data = connection.recv(None if self._has_company else limits.GREETING_SECONDS)
                self._take_in(messages.decode(data, messages.NEWS))

    def _connect(self, stack: ExitStack) -> ClientConnection:
        address = self.ticket.address
        tls = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if address.startswith("wss") else None
        try:
            connecting = connect(
                address,
                ssl=tls,
                proxy=None,
                compression=None,
                open_timeout=CONNECT_SECONDS,
                close_timeout=0.2,
                ping_interval=limits.PING_SECONDS,
                ping_timeout=limits.PING_SECONDS,
                max_size=limits.MOST_WELCOME_BYTES,
                logger=limits.QUIET,
            )
            return stack.enter_context(connecting)
        except ssl.SSLCertVerificationError:
            raise InputError(limits.UNTRUSTED) from None
        except (InvalidStatus, InvalidMessage, ssl.SSLError) as error:
            was_cut = isinstance(error.__cause__, EOFError | OSError)
            if self.ticket.table or was_cut:  # a proxy may answer for a server that is restarting
                raise
            raise InputError(limits.NOT_OURS) from None

    def _greeting(self) -> str:
        ticket = self.ticket
        name = messages.one_line(ticket.name, limits.LONGEST_NAME)
        if not self._opening or ticket.table:
            hello = messages.Hello(
                messages.PROTOCOL, ticket.code, [*ticket.secrets], name, ticket.table
            )
            return messages.encode(hello)
        record, key = self._opening
        text = messages.encode(
            messages.Open(messages.PROTOCOL, native.dumps(record), ticket.secrets[0], name, key)
        )
        if len(text.encode()) > limits.MOST_MESSAGE_BYTES:
            raise InputError(limits.TOO_LONG)
        return text

    def _take_in(self, news: messages.News) -> None:
        match news:
            case messages.Refused(reason, is_final=True):
                raise InputError(reason)
            case messages.Refused() | messages.Said():
                self._hear(news)
            case messages.Welcome():
                self._catch_up(news)
            case messages.Ruled(event):
                self._epoch = time.monotonic() - event.time
                self._replay(event)
                if self._referee and self._sight and self._has_company:
                    self._show(replace(self._sight, state=self._referee.state, epoch=self._epoch))
            case messages.Company() if self._referee:
                self.ticket = replace(self.ticket, code=news.code)
                if not self._has_company:
                    self._has_company = True
                    self._send_again(self._referee.state)
                self._show(Sight(self._referee.state, news, self._epoch))

    def _catch_up(self, welcome: messages.Welcome) -> None:
        self.ticket = replace(self.ticket, table=welcome.table)
        self._epoch = time.monotonic() - welcome.time
        if not self._referee or welcome.game != self._game_text:
            self._referee = Referee(native.from_text(welcome.game), POLICY, number=welcome.number)
            self._game_text, self._sight = welcome.game, None
        if welcome.number + len(welcome.events) < self._referee.state.number:
            raise InputError(limits.CHEATED)
        for event in welcome.events[self._referee.state.number - welcome.number :]:
            self._replay(event)

    def _replay(self, event: Event) -> None:
        """By the rules; and a move from one of our seats must be the one that we sent."""
        if not self._referee:
            raise InputError(limits.CHEATED)
        state, sight = self._referee.state, self._sight
        corner = state.game.position.to_move
        is_ours = sight and sight.owns(corner) and not state.seat(corner).computer
        if isinstance(event.change, Moved) and is_ours and not is_forced(state.game):
            sent = self._sent_moves.get(state.moment)
            if not sent or _ends(sent.path) != _ends(event.change.path):
                raise InputError(limits.CHEATED)
        try:
            self._referee.replay(event)
        except InputError:
            raise InputError(limits.CHEATED) from None

    def _send_again(self, state: State) -> None:
        for wish in self._sittings:
            self._outbox.put(wish)
        if move := self._sent_moves.get(state.moment):
            self._outbox.put(move)

    def _show(self, sight: Sight) -> None:
        self._sight = sight
        self._hear(sight)


def _ends(path: tuple[int, ...]) -> tuple[int, ...]:
    return path[:1] + path[-1:]
