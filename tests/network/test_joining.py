"""`invite` and `join`, over connections that fail."""

import json
import os
import queue
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
import trustme
from msgspec import structs
from websockets.sync.server import serve as serve_by_hand

from qtcheckers.formats import native
from qtcheckers.library.games import Library
from qtcheckers.network import wire
from qtcheckers.network.client import Client
from qtcheckers.network.tickets import Ticket
from qtcheckers.referee.events import Event, Moved
from qtcheckers.table import commands
from qtcheckers.table.connections import Undelivered, Update
from qtcheckers.table.denials import Denial
from relay import Relay
from screens import Party, named_record
from support import COMMAND, GOOD, new_game, run, wait_until, write_bot, write_rule

pytestmark = pytest.mark.usefixtures("compiled")


def join(invitation, strategy="greedy", **options):
    command = [*COMMAND, "join", invitation, "--strategy", strategy, "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)


@pytest.mark.long
def test_six_bots_end_with_the_same_moves_through_cuts_and_two_kills(server, home):
    def moves_so_far():
        return max((entry.summary.moves for entry in Library().entries()), default=0)

    write_bot(home / "plugins", f"time.sleep(0.05)\nturn.random.shuffle(turn.moves)\n{GOOD}")
    code = run("invite", server.address, "--players", 6).stdout.split()[0].rpartition("/")[2]
    random, cuts = Random(0), 0
    kills = [80, 30]  # in moves. The bots' luck differs each time, and a short game has 150
    with closing(Relay(server.port)) as relay:
        invitation = f"127.0.0.1:{relay.port}/{code}"
        bots = [join(invitation, strategy) for strategy in ["bot", *["greedy"] * 5]]
        wait_until(moves_so_far, 200)
        while all(bot.poll() is None for bot in bots):
            time.sleep(random.random() / 4)
            moves = moves_so_far()
            if moves > 6 * cuts:  # by the moves, so that a slow machine isn't cut off for ever
                relay.cut(random)
                cuts += 1
            if kills and moves > kills[-1]:
                kills.pop()
                server.kill()
                server.start()
        results = [json.loads(bot.communicate()[0]) for bot in bots]
    assert (kills, cuts > 10) == ([], True)
    assert sorted(result.pop("corner") for result in results) == list(range(6))
    assert all(result == results[0] for result in results)
    (entry,) = Library().entries()
    record = native.from_text(entry.path.read_text("utf-8"))
    assert [str(move) for move in record.game.moves()] == results[0]["moves"]
    assert (len(record.tree.nodes), bool(record.game.end)) == (record.game.move_count + 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system alone says whom to trust")
@pytest.mark.long
def test_tls_works_with_a_trusted_certificate_and_with_no_other(serve, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path("server.pem")
    server = serve("--certificate", "server.pem")
    assert run("invite", server.address).stderr == f"qtcheckers: {Denial.UNTRUSTED}\n"
    trusting = os.environ | {"SSL_CERT_FILE": str(tmp_path / "authority.pem")}
    invitation = run("invite", server.address, "--players", 1, env=trusting).stdout.split()[0]
    assert invitation.startswith("wss://127.0.0.1:")
    assert json.loads(join(invitation, env=trusting).communicate()[0])["winners"] == [0]


@pytest.mark.long
def test_a_wrong_invitation_a_full_table_and_no_host_get_one_sentence_each(server, call):
    code = call(server).open(new_game(players=1)).sit().view["code"]
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        for invitation, sentence in {
            f"{server.address}/AAAAA-AAAAA": Denial.WRONG_INVITATION,
            f"{server.address}/{code}": Denial.TABLE_FULL,
            f"127.0.0.1:{nobody.getsockname()[1]}/{code}": Denial.UNREACHABLE,
        }.items():
            result = run("join", invitation, "--strategy", "greedy")
            assert (result.returncode, result.stderr) == (2, f"qtcheckers: {sentence}\n")


def client_of(host):
    threading.Thread(target=host.serve_forever, daemon=True).start()
    heard, address = queue.SimpleQueue(), f"ws://127.0.0.1:{host.socket.getsockname()[1]}"
    Client(Ticket(address), lambda call: call()).start(heard.put)
    return heard


@pytest.mark.parametrize(
    ("own", "change", "gap"),
    [(3, Moved((3, 60)), 1), (3, Moved((3, 16)), 2), (0, Moved((3, 16)), 1)],
    ids=["illegal", "out of order", "for our seat"],
)
def test_a_guest_checks_the_hosts_events_by_the_rules(tmp_path, own, change, gap):
    def cheat(connection):
        connection.recv()
        event = Event(guest.state.number + gap, guest.state.time, change)
        for text in (
            *guest.transcript,
            wire.encode(structs.replace(guest.view, number=event.number, events=[event])),
        ):
            connection.send(text)
        list(connection)

    record = named_record(guests=[own])
    seats = record.seats | {own: replace(record.seats[own], name="Guest")}
    (guest,) = Party(tmp_path, replace(record, seats=seats)).guests
    with serve_by_hand(cheat, "127.0.0.1", 0) as host:
        heard = client_of(host)
        while isinstance(news := heard.get(timeout=60), Update):
            assert news.state.game.move_count == 0
        assert (news.denial, news.is_final) == (Denial.CHEATED, True)


def test_a_move_before_the_table_is_full_is_refused_and_forgotten(server, call):
    host = call(server).open()
    code, heard = host.hear("view")["code"], queue.SimpleQueue()
    client = Client(Ticket(server.address, code), lambda call: call())

    def hear(condition):
        while not condition(news := heard.get(timeout=60)):
            assert isinstance(news, Update)
        return news

    with closing(client):
        client.start(heard.put)
        hear(lambda news: True)
        client.send(commands.Sit(client.secret_to_sit(), "Ann", 0))
        view = hear(lambda news: news.view.seats[0].is_yours).view
        client.send(commands.Play(0, view.moment, (3, 16)))
        assert heard.get(timeout=60) == Undelivered(commands.Play(0, view.moment, (3, 16)))
        assert heard.get(timeout=60).reason == Denial.WAITING
        host.sit()
        view = hear(lambda news: news.view.moves).view
        client.send(commands.Play(0, view.moment, (6, 15)))
        assert str(hear(lambda news: news.state.game.move_count).state.game.event) == "6-15"


def test_a_server_says_that_it_runs_no_house_rule(server, home):
    write_rule(home / "plugins", "return []")
    result = run("invite", server.address, "--variant", "ours")
    assert (result.returncode, result.stderr) == (2, f"qtcheckers: {Denial.NO_HOUSE_RULES}\n")
