"""A host's TLS: with the certificate that it was given, or with one of its own making."""

import ssl
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from ..core.errors import InputError
from ..formats.disk import make_private_folder, write_atomically
from ..formats.locking import locked
from ..formats.notices import Notice, Trouble
from ..formats.stored import copy_aside
from .invitations import fingerprint_of

OWN_FILE = "host.pem"
# Guests go by the fingerprint alone, so a date could only make old invitations fail.
_VALID = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)


@dataclass(frozen=True)
class Identity:
    """What a host shows to its guests."""

    context: ssl.SSLContext
    fingerprint: str = ""  # for the invitation, where no authority vouches for the certificate
    files: tuple[Path, Path | None] | None = None  # of a certificate that gets renewed

    def reload(self) -> None:
        """For the connections to come. Raises InputError, and then nothing has changed."""
        if self.files:
            _context(*self.files)  # a failure halfway would spoil the one in use
            self.context.load_cert_chain(*self.files)


def given_identity(certificate: Path, private_key: Path | None) -> Identity:
    return Identity(_context(certificate, private_key), files=(certificate, private_key))


def own_identity(folder: Path, notices: list[Notice]) -> Identity:
    """It is made once and kept, so that invitations outlast a restart, unless it gets damaged."""
    path = make_private_folder(folder) / OWN_FILE
    with locked(path.parent):
        if path.exists():
            with suppress(InputError):
                return _read_own(path)
            notices.append(Notice(Trouble.NEW_CERTIFICATE, OWN_FILE, copy=copy_aside(path).name))
        write_atomically(path, _new_key_and_certificate())
        path.chmod(0o600)
        return _read_own(path)


def _read_own(path: Path) -> Identity:
    context = _context(path, None)
    certificate = x509.load_pem_x509_certificate(path.read_bytes())
    return Identity(context, fingerprint_of(certificate.public_bytes(Encoding.DER)))


def _new_key_and_certificate() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "QtCheckers")])
    draft = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), *_VALID
    )
    certificate = draft.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM)
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()) + certificate


def _context(certificate: Path, private_key: Path | None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, private_key, password=lambda: b"")
    except ssl.SSLError:
        raise InputError(
            f"{certificate} and its key must be in PEM, belong together, and have no password"
        ) from None
    except OSError as error:
        raise InputError(f"can't read {certificate} or its key: {error.strerror}") from None
    return context
