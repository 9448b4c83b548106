"""What the server answers to a browser. tests/ui/test_browser.py plays in a real one."""

import http.client
import json
from ipaddress import IPv4Interface

import pytest
from websockets import InvalidStatus

from qtcheckers.network import addresses
from qtcheckers.network.addresses import is_neighbour, own_addresses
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
    for path in ("/../ladder.json", "/%2e%2e/puzzles.jsonl", "//etc/passwd", "/..\\ladder.json"):
        assert get(server, path)[0] == 404
    for stranger in ("null", "http://127.0.0.1:1", f"{origin}.example.org"):
        with pytest.raises(InvalidStatus):
            call(server, origin=stranger)
    assert call(server, origin=origin).greet(code).hear("company")["code"] == code
    assert call(server, origin=origin).open().hear("refused")["reason"] == Denial.NOT_ALLOWED


def test_the_page_is_small_and_has_every_refusal_in_each_language():
    files = page_files()
    assert sum(map(len, files.values())) < 150_000
    for name in ("de.json", "zh_CN.json"):
        assert all(json.loads(files[name])[denial] != denial for denial in Denial)


def test_addresses_need_no_gateway_and_only_neighbours_are_neighbours(monkeypatch):
    found = {"lo": "127.0.0.1/8", "docker0": "172.17.0.1/16", "a": "169.254.3.4/16"}
    found |= {"b": "10.0.0.2/24", "c": "192.168.1.20/24", "d": "8.8.8.1/24"}
    interfaces = [(name, IPv4Interface(text)) for name, text in found.items()]
    monkeypatch.setattr(addresses, "_interfaces", lambda: interfaces)
    assert own_addresses() == ["192.168.1.20", "10.0.0.2", "8.8.8.1", "172.17.0.1", "169.254.3.4"]
    guests = "192.168.1.7", "192.168.2.7", "8.8.8.8"
    assert [is_neighbour(guest) for guest in guests] == [True, False, False]
