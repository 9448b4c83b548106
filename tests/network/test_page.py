"""What the server answers to a browser. tests/ui/test_browser.py plays in a real one."""

import http.client
import json
from ipaddress import IPv4Interface

import pytest
from websockets import InvalidStatus

from qtcheckers.network import addresses
from qtcheckers.network.addresses import Adapter, is_neighbour, own_adapters
from qtcheckers.network.invitations import Invitation
from qtcheckers.network.page import page_files
from qtcheckers.table.denials import Denial
from support import run


def get(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_only_the_pages_own_files_are_served_and_only_its_sockets_let_in(server, call):
    invitation, link = run("invite", server.address).stdout.split()
    code, origin = Invitation.parse(invitation).code, f"http://127.0.0.1:{server.port}"
    assert link == f"{origin}/#{code}"
    status, headers, body = get(server, "/checkers/")
    assert (status, body) == (200, page_files()["index.html"])
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    for path in (
        "/../ladder.json",
        "/%2e%2e/puzzles.jsonl",
        "//etc/passwd.txt",
        "/..\\ladder.json",
    ):
        assert get(server, path)[0] == 404
    for stranger in ("null", "http://127.0.0.1:1", f"{origin}.example.org"):
        with pytest.raises(InvalidStatus):
            call(server, origin=stranger)
    assert call(server, origin=origin).greet(code).hear("view")["code"] == code
    assert call(server, origin=origin).open().hear("refused")["reason"] == Denial.NOT_ALLOWED


def test_the_page_is_small_and_has_every_refusal_in_each_language():
    files, at_a_table = page_files(), list(Denial)[: list(Denial).index(Denial.UNREACHABLE)]
    assert sum(map(len, files.values())) < 150_000
    for name in ("de.json", "zh_CN.json"):
        assert all(json.loads(files[name])[denial] != denial for denial in at_a_table)


@pytest.mark.parametrize("home_network", ["192.168.1.20/24", "10.0.0.23/24", "172.20.10.2/28"])
def test_the_home_network_comes_first_and_only_neighbours_are_neighbours(monkeypatch, home_network):
    found = {"lo": "127.0.0.1/8", "docker0": "172.17.0.1/16", "eth1": "169.254.3.4/16"}
    found |= {"vboxnet0": "192.168.56.1/24", "tun0": "192.168.77.6/24", "wlp2s0": home_network}
    adapters = [Adapter(name, IPv4Interface(text)) for name, text in found.items()]
    monkeypatch.setattr(addresses, "_all_adapters", lambda: adapters)
    assert [a.name for a in own_adapters()] == ["wlp2s0", "tun0", "docker0", "vboxnet0", "eth1"]
    guests = str(IPv4Interface(home_network).ip + 1), "192.168.2.7", "8.8.8.8"
    assert [is_neighbour(guest) for guest in guests] == [True, False, False]


def test_no_link_is_printed_that_no_browser_could_open():
    assert Invitation("wss://10.0.0.7:7121#7TQ4XM2ZRAKD6WBO", "KXQ7M2PDAB").link == ""
    assert addresses.for_others("ws://0.0.0.0:7121") == "ws://127.0.0.1:7121"


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("https://example.org/checkers/#KXQ7M2PDAB", "wss://example.org/checkers"),
        ("https://example.org/checkers#KXQ7M2PDAB", "wss://example.org/checkers"),
        ("http://10.0.0.7:7121/%23KXQ7M2PDAB", "ws://10.0.0.7:7121"),
    ],
)
def test_a_servers_link_is_an_invitation_too(link, address):
    assert Invitation.parse(link) == Invitation(address, "KXQ7M2PDAB")
