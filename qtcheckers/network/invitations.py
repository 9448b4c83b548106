"""An address and a code, short enough to read out: `192.168.1.20/KXQ7M-2PDAB`."""

import ipaddress
import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from ..core.errors import InputError
from ..table.store import CODE_LENGTH

DEFAULT_PORT = 7121
NO_INVITATION = "That is no invitation: one looks like 192.168.1.20/KXQ7M-2PDAB."
NO_ADDRESS = "That is no server's address: one looks like ws://example.org:7121."


@dataclass(frozen=True)
class Invitation:
    """Where a table is, and the code that lets someone in."""

    address: str
    code: str

    @staticmethod
    def parse(text: str) -> "Invitation":
        """In any letter case or spacing, and with the quotes or full stop of a chat round it."""
        address, _, code = "".join(text.split()).strip("\"'“”<>.,/").rpartition("/")
        code = re.sub("[-–—]", "", code).upper()
        if len(code) != CODE_LENGTH or not (code.isascii() and code.isalnum()):
            raise InputError(NO_INVITATION)
        try:
            return Invitation(read_address(address), code)
        except InputError:
            raise InputError(NO_INVITATION) from None

    def __str__(self) -> str:
        address = self.address
        if address.startswith("ws://"):
            address = address.removeprefix("ws://").removesuffix(f":{DEFAULT_PORT}")
        return f"{address}/{self.code[: CODE_LENGTH // 2]}-{self.code[CODE_LENGTH // 2 :]}"


def read_address(text: str) -> str:
    """As `ws://HOST:PORT` or `wss://HOST`, with a path if it has one."""
    text = text.strip()
    try:
        parts = urlsplit(text if "://" in text else f"ws://{text}")
        port = parts.port or (DEFAULT_PORT if parts.scheme == "ws" else None)
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise InputError(NO_ADDRESS) from None
    is_plain = not (parts.username or parts.query or parts.fragment) and parts.path.isascii()
    if parts.scheme not in ("ws", "wss") or not re.fullmatch(r"[\w.:-]+", host) or not is_plain:
        raise InputError(NO_ADDRESS)
    return address_of(parts.scheme, host, port) + parts.path.rstrip("/")


def address_of(scheme: str, host: str, port: int | None) -> str:
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"


def own_address() -> str:
    """This computer's address on its network. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # reserved for examples; it only picks the route
        return str(probe.getsockname()[0])
    with suppress(OSError):  # a network without a way out
        for found in socket.gethostbyname_ex(socket.gethostname())[2]:
            if not ipaddress.ip_address(found).is_loopback:
                return found
    return "127.0.0.1"
