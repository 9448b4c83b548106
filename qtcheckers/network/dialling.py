"""Opens a WebSocket to exactly the host that an address names.

With asyncio: the threaded client reads and writes one TLS session from two threads, which OpenSSL
doesn't allow, and then a connection hangs now and then.
"""

import ssl
from functools import partial
from typing import Any

import truststore
from websockets import InvalidProxy, InvalidStatus, ProxyError
from websockets.asyncio.client import ClientConnection, connect

from ..core.errors import InputError
from ..table.denials import Denial, require
from . import limits
from .invitations import fingerprint_of, is_nearby

NEXT_ADDRESS_SECONDS = 0.25  # a name may have several, and the first be silent
SECONDS_IN_ALL = 12


class _Checked(ClientConnection):
    """Sends nothing until the certificate is the expected one, and follows no redirect."""

    def __init__(self, fingerprint: str, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._fingerprint = fingerprint

    async def handshake(self, *arguments: Any, **options: Any) -> None:
        if self._fingerprint:
            shown = self.transport.get_extra_info("ssl_object").getpeercert(True)
            require(fingerprint_of(shown) == self._fingerprint, Denial.IMPOSTOR)
        try:
            await super().handshake(*arguments, **options)
        except InvalidStatus as error:
            if 300 <= error.response.status_code < 400:
                raise InputError(Denial.REDIRECTED) from None
            raise


async def dial(address: str) -> ClientConnection:
    url, _, fingerprint = address.partition("#")
    is_secure = url.startswith("wss")
    checked: Any = partial(_Checked, fingerprint)
    try:
        return await connect(
            url,
            ssl=_context(is_pinned=bool(fingerprint)) if is_secure else None,
            proxy=True if is_secure and not is_nearby(address) else None,
            create_connection=checked,
            compression=None,
            happy_eyeballs_delay=NEXT_ADDRESS_SECONDS,
            open_timeout=SECONDS_IN_ALL,
            close_timeout=0.2,
            ping_interval=None,
            max_size=limits.MOST_WELCOME_BYTES,
            logger=limits.QUIET,
        )
    except ssl.SSLCertVerificationError:
        raise InputError(Denial.UNTRUSTED) from None
    except (ImportError, InvalidProxy, ProxyError):  # SOCKS needs a library that we don't ship
        raise InputError(Denial.BAD_PROXY) from None


def _context(is_pinned: bool) -> ssl.SSLContext:
    if not is_pinned:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE  # `_Checked` compares the certificate itself
    return context
