"""`invite` and `join`, over connections that fail."""

import io
import json
import os
import queue
import socket
import subprocess
import sys
import tarfile
import threading
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
import trustme
from websockets.sync.server import serve as serve_by_hand

from qtcheckers.formats import native
from qtcheckers.library.games import Library
from qtcheckers.network import wire
from qtcheckers.network.client import Client
from qtcheckers.network.tickets import Ticket
from qtcheckers.referee.events import Event, Moved
from qtcheckers.table import commands, messages
from qtcheckers.table.denials import Denial
from qtcheckers.table.replica import Update
from relay import Relay
from screens import Party, named_record
from support import COMMAND, GOOD, ROOT, new_game, run, wait_until, write_bot, write_rule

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
    random, kills, cuts = Random(0), [150, 50], 0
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
    code = call(server).open(new_game(players=1)).sit().company["code"]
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
        for text in (*guest.transcript, wire.encode(messages.Ruled(event))):
            connection.send(text)
        list(connection)

    record = named_record(guests=[own])
    seats = record.seats | {own: replace(record.seats[own], name="Guest")}
    (guest,) = Party(tmp_path, replace(record, seats=seats)).guests
    with serve_by_hand(cheat, "127.0.0.1", 0) as host:
        heard = client_of(host)
        while isinstance(news := heard.get(timeout=60), Update):
            assert news.state.game.move_count == 0
        assert news == messages.Refused(Denial.CHEATED, is_final=True)


def test_a_move_before_the_table_is_full_is_refused_and_forgotten(server, call):
    host = call(server).open()
    code, heard = host.hear("company")["code"], queue.SimpleQueue()
    client = Client(Ticket(server.address, code), lambda call: call())

    def hear(condition):
        while not condition(news := heard.get(timeout=60)):
            assert isinstance(news, Update)
        return news

    with closing(client):
        client.start(heard.put)
        hear(lambda news: True)
        client.sit("Ann", 0)
        view = hear(lambda news: news.view.seats[0].is_yours).view
        client.send(commands.Play(0, view.moment, (3, 16)))
        assert heard.get(timeout=60).reason == Denial.WAITING
        host.sit()
        view = hear(lambda news: news.view.moves).view
        client.send(commands.Play(0, view.moment, (6, 15)))
        assert str(hear(lambda news: news.state.game.move_count).state.game.event) == "6-15"


@pytest.fixture
def release_2(tmp_path):
    """Its command line, from git history, with a folder of its own."""
    folder = tmp_path / "release-2"
    archive = subprocess.run(["git", "archive", "38ad1db"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("needs the git history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    paths = os.pathsep.join(map(str, (folder, folder / "plugins")))
    return os.environ | {"PYTHONPATH": paths, "QTCHECKERS_HOME": str(folder / "home")}


@pytest.mark.long
def test_release_2s_join_plays_ours_on_the_new_server(server, release_2):
    where = [sys.executable, "-c", "import qtcheckers; print(qtcheckers.__file__)"]
    assert "release-2" in subprocess.check_output(where, env=release_2, text=True)
    invitation = run("invite", server.address).stdout.split()[0]
    bots = [join(invitation, env=release_2), join(invitation)]
    old, new = (json.loads(bot.communicate()[0]) for bot in bots)
    assert (old["moves"], {old["corner"], new["corner"]}) == (new["moves"], {0, 3})
    assert old["winners"] == new["winners"] != []


@pytest.mark.long
def test_a_host_of_release_2_is_told_to_update(release_2):
    command = [*COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=release_2) as old:
        result = run("invite", old.stdout.readline().strip())
        old.kill()
    assert result.stderr == f"qtcheckers: {Denial.OLD_HOST}\n"


def test_a_server_says_that_it_runs_no_house_rule(server, home):
    write_rule(home / "plugins", "return []")
    result = run("invite", server.address, "--variant", "ours")
    assert (result.returncode, result.stderr) == (2, f"qtcheckers: {Denial.NO_HOUSE_RULES}\n")


@pytest.mark.long
def test_release_2s_join_is_told_to_update_for_a_small_star(server, release_2):
    invitation = run("invite", server.address, "--variant", "junior").stdout.split()[0]
    result = run("join", invitation, "--strategy", "greedy", env=release_2)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "newer QtCheckers" in line) == (2, True)
