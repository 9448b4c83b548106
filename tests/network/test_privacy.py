"""Whatever leaves the computer is encrypted, and goes only to the host that was meant."""

import json
import queue
import shutil
import socket
import ssl
import sys
import threading
from argparse import Namespace
from collections import defaultdict
from contextlib import closing
from http import HTTPStatus

import pytest
from websockets.sync.server import serve as serve_by_hand

from qtcheckers import InputError
from qtcheckers.cli.network import _identity
from qtcheckers.network.certificates import own_identity
from qtcheckers.network.client import Client
from qtcheckers.network.hosted import HOSTED
from qtcheckers.network.invitations import Invitation, address_of, read_address
from qtcheckers.network.tickets import TICKETS, Ticket
from qtcheckers.table.connections import Update
from qtcheckers.table.denials import Denial
from relay import Relay
from screens import named_record
from support import DATA

PRINT = "7TQ4XM2ZRAKD6WBO"


def first_heard(address, key=""):
    heard = queue.SimpleQueue()
    opening = named_record(guests=[3]), key
    with closing(Client(Ticket(address), lambda call: call(), opening)) as client:
        client.start(heard.put)
        return heard.get(timeout=60)


@pytest.fixture
def own_table(tmp_path, serve):
    """The port, fingerprint and key of a server with a certificate that it has made itself."""
    (tmp_path / "key").write_text(key := "open sesame")
    fingerprint = own_identity(tmp_path, []).fingerprint
    server = serve("--certificate", tmp_path / "private" / "host.pem", "--key-file", "key")
    return server.port, fingerprint, key


def test_a_table_is_opened_without_its_key_in_the_bytes(own_table):
    port, fingerprint, key = own_table
    with closing(Relay(port)) as relay:
        address = address_of("wss", "127.0.0.1", relay.port, fingerprint)
        assert isinstance(first_heard(address, key), Update)
    assert len(relay.recorded) > 2000
    assert [word for word in (key, "seat", "GET /") if word.encode() in relay.recorded] == []


def test_no_tls_session_is_used_by_two_threads(own_table, monkeypatch):
    """OpenSSL forbids that: one connection in a hundred then hung."""
    threads = defaultdict(set)

    def watched(method):
        def call(session, *arguments):
            threads[session].add(threading.get_ident())
            return method(session, *arguments)

        return call

    for kind in (ssl.SSLObject, ssl.SSLSocket):
        for name in ("read", "do_handshake"):
            monkeypatch.setattr(kind, name, watched(getattr(kind, name)))
    port, fingerprint, key = own_table
    assert isinstance(first_heard(address_of("wss", "127.0.0.1", port, fingerprint), key), Update)
    assert [len(used_by) for used_by in threads.values()] == [1]


def test_a_guest_behind_an_office_proxy_gets_through_it(own_table, monkeypatch):
    port, fingerprint, key = own_table
    with closing(Relay(port, is_proxy=True)) as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.port}")
        assert isinstance(first_heard(f"wss://games.invalid:7121#{fingerprint}", key), Update)
    assert proxy.recorded.startswith(b"CONNECT games.invalid:7121 ")
    assert key.encode() not in proxy.recorded


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a full backlog silent")
def test_a_name_whose_first_address_is_silent_is_reached_at_its_second(own_table, monkeypatch):
    port, fingerprint, key = own_table
    with (
        socket.create_server(("127.0.0.1", 0), backlog=0) as silent,
        socket.create_connection(silent.getsockname()),
    ):
        places = silent.getsockname(), ("127.0.0.1", port)
        found = [(socket.AF_INET, socket.SOCK_STREAM, 0, "", place) for place in places]
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
        monkeypatch.setenv("no_proxy", "*")
        assert isinstance(first_heard(f"wss://games.invalid:7121#{fingerprint}", key), Update)


def test_a_relay_with_a_certificate_of_its_own_is_sent_nothing(tmp_path):
    meant, other, received = own_identity(tmp_path / "a", []), own_identity(tmp_path / "b", []), []

    def listen():
        with other.context.wrap_socket(relay.accept()[0], server_side=True) as connection:
            try:
                received.append(connection.recv(1000))
            except OSError:
                received.append(b"")

    with socket.create_server(("127.0.0.1", 0)) as relay:
        listener = threading.Thread(target=listen, daemon=True)
        listener.start()
        address = address_of("wss", "127.0.0.1", relay.getsockname()[1], meant.fingerprint)
        assert first_heard(address, "a key").reason == Denial.IMPOSTOR
        listener.join(60)
    assert not any(received)


@pytest.mark.parametrize(
    ("status", "sentence"),
    [(307, Denial.REDIRECTED), (502, Denial.UNREACHABLE), (404, Denial.NOT_OURS)],
)
def test_no_redirect_is_followed_and_a_proxys_error_is_no_strange_host(status, sentence):
    def answer(connection, request):
        paths.append(request.path)
        response = connection.respond(HTTPStatus(status), "")
        response.headers["Location"] = "/elsewhere"
        return response

    paths = []
    with serve_by_hand(list, "127.0.0.1", 0, process_request=answer) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        assert first_heard(f"ws://127.0.0.1:{host.socket.getsockname()[1]}").reason == sentence
    assert paths == ["/"]


def test_a_key_never_leaves_in_plain_text(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("it dialled"))
    assert first_heard("ws://games.invalid:7121", "a key").reason == Denial.KEY_IN_PLAIN


@pytest.mark.parametrize(
    ("host", "plain", "is_encrypted"),
    [
        ("0.0.0.0", False, True),
        ("", False, True),
        ("games.invalid", False, True),
        ("0.0.0.0", True, False),
        ("127.0.0.1", False, False),
        ("::1", False, False),
    ],
)
def test_a_server_speaks_tls_beyond_loopback_unless_told(tmp_path, host, plain, is_encrypted):
    flags = Namespace(host=host, plain=plain, certificate=None)
    assert bool(_identity(flags, tmp_path)) == is_encrypted


def test_a_hosts_certificate_is_kept_and_private(tmp_path):
    assert own_identity(tmp_path, []).fingerprint == own_identity(tmp_path, []).fingerprint
    if sys.platform != "win32":
        assert (tmp_path / "private").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("games.example.org", "wss://games.example.org:7121"),
        ("10.0.0.7:80", "wss://10.0.0.7:80"),
        ("localhost", "ws://localhost:7121"),
        ("ws://10.0.0.7", "ws://10.0.0.7:7121"),
        ("wss://games.example.org/checkers/", "wss://games.example.org/checkers"),
        (f"127.0.0.1#{PRINT.lower()}", f"wss://127.0.0.1:7121#{PRINT}"),
    ],
)
def test_an_address_is_encrypted_unless_it_says_otherwise(typed, address):
    assert read_address(typed) == address
    invitation = Invitation(address, "KXQ7M2PDAB")
    assert Invitation.parse(str(invitation)) == invitation


@pytest.mark.parametrize(
    "text",
    [
        "10.0.0.7/KXQ7M-2PDAB-7TQ4-XM2Z-RAKD-6WBO",
        " “10.0.0.7 / kxq7m – 2pdab 7tq4 xm2z rakd 6wb0”.",
        f"wss://10.0.0.7:7121/KXQ7M2PDAB{PRINT}",
    ],
)
def test_an_invitation_reads_as_people_pass_it_on(text):
    assert str(Invitation.parse(text)) == "10.0.0.7/KXQ7M-2PDAB-7TQ4-XM2Z-RAKD-6WBO"
    with pytest.raises(InputError, match="no invitation"):
        Invitation.parse(text.upper().replace("RAKD", "RAK"))


@pytest.mark.parametrize(
    ("version", "ending"), [(1, ""), (2, "-7TQ4-XM2Z-RAKD-6WBP"), (3, "-7TQ4-XM2Z-RAKD-6WBP")]
)
def test_the_sample_of_the_tickets_opens_whole_and_shows_no_secret(home, version, ending):
    (home / "private").mkdir()
    shutil.copy(DATA / "formats" / f"tickets-{version}.json", home / "private" / "tickets.json")
    (ticket,) = TICKETS.load().tickets
    assert (str(ticket.invitation), len(ticket.secrets)) == (f"127.0.0.1/KXQ7M-2PDAB{ending}", 1)
    assert (ticket.is_current, ticket.secrets[0] in repr(ticket)) == (True, False)


@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_of_the_hosted_tables_opens_whole_and_shows_no_key(home, version):
    (home / "private").mkdir()
    shutil.copy(DATA / "formats" / f"hosted-{version}.json", home / "private" / "hosted.json")
    (hosted,) = HOSTED.load().tables
    assert (hosted.table.code, hosted.port, hosted.browser_port) == ("KXQ7M2PDAB", 7121, 7122)
    assert [(guest.name, guest.corner) for guest in hosted.table.members.values()] == [("Zoë", 0)]
    assert hosted.browser_key not in repr(hosted)
    for saved_with_guests in ([0], [3]):  # by the host's window, and by Zoë's
        seats = hosted.seated(named_record(guests=saved_with_guests)).seats
        assert [corner for corner, seat in seats.items() if seat.holder == "guest"] == [0]


@pytest.mark.parametrize("damaged", ["", "-----BEGIN CERTIFICATE-----\nMII"])
def test_a_damaged_certificate_is_kept_aside_and_made_anew(tmp_path, damaged):
    before, notices = own_identity(tmp_path, []), []
    (tmp_path / "private" / "host.pem").write_text(damaged)
    assert own_identity(tmp_path, notices).fingerprint != before.fingerprint
    assert (tmp_path / "private" / notices[0].copy).read_text() == damaged


def test_the_window_does_not_go_back_unasked_to_release_2s_plain_table(home):
    (home / "private").mkdir()
    stored = json.loads((DATA / "formats" / "tickets-1.json").read_text("utf-8"))
    stored["tickets"][0]["address"] = "ws://10.0.0.7:7121"
    (home / "private" / "tickets.json").write_text(json.dumps(stored))
    assert [ticket.is_current for ticket in TICKETS.load().tickets] == [False]
