"""Addresses and invitations, short enough to read out.

An address is `ws://HOST:PORT` or `wss://HOST`, with a path if it has one. If the host made its own
certificate, `#` and that one's fingerprint follow.
"""

import base64
import hashlib
import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from ..core.errors import InputError
from ..table.record import CODE_LENGTH

DEFAULT_PORT = 7121
FINGERPRINT_LENGTH = 16  # of five bits each
EXAMPLE = "192.168.1.20/KXQ7M-2PDAB-7TQ4-XM2Z-RAKD-6WBP"
NO_INVITATION = f"That is no invitation: one looks like {EXAMPLE}."
NO_ADDRESS = "That is no server's address: one looks like wss://example.org:7121."
_LOOKALIKES = str.maketrans("018", "OIB")  # base 32 has no such digits


@dataclass(frozen=True)
class Invitation:
    """Where a table is, and the code that lets someone in."""

    address: str
    code: str

    @staticmethod
    def parse(text: str) -> "Invitation":
        """In any letter case or spacing, and with the quotes or full stop of a chat round it.

        A server's link for browsers is one too.
        """
        text = "".join(text.split()).replace("\u200b", "").strip("\"'“”<>.,/")
        text = re.sub(r"(?i)^http(s?://.*?)/?(#|%23|/)(?=[^/#]*$)", r"ws\1/", text)
        address, _, letters = text.rpartition("/")
        letters = re.sub("[-–—]", "", letters).upper()
        code, fingerprint = letters[:CODE_LENGTH], letters[CODE_LENGTH:]
        if len(code) != CODE_LENGTH or not (code.isascii() and code.isalnum()):
            raise InputError(NO_INVITATION)
        try:
            return Invitation(read_address(f"{address}#{fingerprint}"), code)
        except InputError:
            raise InputError(NO_INVITATION) from None

    @property
    def link(self) -> str:
        """For a browser, which sends what follows `#` to no server or proxy.

        Empty if the host made its own certificate, since no browser accepts that.
        """
        if "#" in self.address:
            return ""
        return f"http{self.address.removeprefix('ws')}/#{self.code}"

    def __str__(self) -> str:
        url, _, fingerprint = self.address.partition("#")
        if fingerprint or (url.startswith("ws://") and is_loopback(url)):
            url = url.partition("://")[2].removesuffix(f":{DEFAULT_PORT}")
        half = CODE_LENGTH // 2
        groups = [self.code[:half], self.code[half:], *re.findall("....", fingerprint)]
        return f"{url}/{'-'.join(groups)}"


def read_address(text: str) -> str:
    """Only `ws://` in so many words makes it plain text beyond this computer."""
    text = text.strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        host = (parts.hostname or "").encode("idna").decode()
        port = parts.port or (None if parts.scheme == "wss" else DEFAULT_PORT)
    except ValueError:
        raise InputError(NO_ADDRESS) from None
    fingerprint = parts.fragment.replace("-", "").upper().translate(_LOOKALIKES)
    scheme = parts.scheme or ("ws" if is_loopback_host(host) and not fingerprint else "wss")
    if (
        scheme not in (("wss",) if fingerprint else ("ws", "wss"))
        or not re.fullmatch(r"[\w.:-]+", host)
        or not re.fullmatch(f"([A-Z2-7]{{{FINGERPRINT_LENGTH}}})?", fingerprint)
        or parts.username
        or parts.query
        or not parts.path.isascii()
    ):
        raise InputError(NO_ADDRESS)
    return address_of(scheme, host, port, fingerprint, parts.path.rstrip("/"))


def address_of(
    scheme: str, host: str, port: int | None, fingerprint: str = "", path: str = ""
) -> str:
    place = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    return f"{scheme}://{place}{path}#{fingerprint}".removesuffix("#")


def fingerprint_of(certificate: bytes) -> str:
    """Of its DER form."""
    return base64.b32encode(hashlib.sha256(certificate).digest()).decode()[:FINGERPRINT_LENGTH]


def is_private(address: str) -> bool:
    """Whether nobody on the way can read along."""
    return address.startswith("wss://") or is_loopback(address)


def is_loopback(address: str) -> bool:
    return is_loopback_host(urlsplit(address).hostname or "")


def is_loopback_host(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host.lower() == "localhost"


def is_nearby(address: str) -> bool:
    """On one's own network, where no proxy leads."""
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        return not ipaddress.ip_address(host).is_global
    return "." not in host or host.endswith(".local")
