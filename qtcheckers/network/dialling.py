"""Opens a WebSocket to exactly the host that an address names."""

import ssl
from contextlib import ExitStack
from functools import partial
from typing import Any

import truststore
from websockets import InvalidStatus
from websockets.sync.client import ClientConnection, connect

from ..core.errors import InputError
from ..table.denials import Denial
from . import limits
from .invitations import fingerprint_of, is_nearby

SECONDS_AN_ADDRESS, SECONDS_IN_ALL = 4, 12  # a name may have several, and the first be silent


class _Checked(ClientConnection):
    """Sends nothing until the certificate is the expected one, and follows no redirect."""

    def __init__(self, fingerprint: str, *arguments: Any, **options: Any) -> None:
        if fingerprint and fingerprint_of(arguments[0].getpeercert(True)) != fingerprint:
            raise InputError(Denial.IMPOSTOR)
        super().__init__(*arguments, **options)

    def handshake(self, *arguments: Any, **options: Any) -> None:
        try:
            super().handshake(*arguments, **options)
        except InvalidStatus as error:
            if 300 <= error.response.status_code < 400:
                raise InputError(Denial.REDIRECTED) from None
            raise


def dial(address: str, stack: ExitStack) -> ClientConnection:
    """`stack` closes it."""
    url, _, fingerprint = address.partition("#")
    is_secure = url.startswith("wss")
    checked: Any = partial(_Checked, fingerprint)
    try:
        connecting = connect(
            url,
            ssl=_context(is_pinned=bool(fingerprint)) if is_secure else None,
            proxy=True if is_secure and not is_nearby(address) else None,
            create_connection=checked,
            compression=None,
            timeout=SECONDS_AN_ADDRESS,
            open_timeout=SECONDS_IN_ALL,
            close_timeout=0.2,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PING_SECONDS,
            max_size=limits.MOST_WELCOME_BYTES,
            logger=limits.QUIET,
        )
        return stack.enter_context(connecting)
    except ssl.SSLCertVerificationError:
        raise InputError(Denial.UNTRUSTED) from None
    except ImportError:  # a SOCKS proxy needs a library that we don't ship
        raise InputError(Denial.UNREACHABLE) from None


def _context(is_pinned: bool) -> ssl.SSLContext:
    if not is_pinned:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE  # `_Checked` compares the certificate itself
    return context
