"""A server that is left alone: restarts, damage, backups and renewed certificates."""

import asyncio
import copy
import os
import signal
import sqlite3
import ssl
import stat
from contextlib import closing

import psutil
import pytest
import trustme
from websockets.asyncio.client import connect

from qtcheckers.network import listening
from qtcheckers.table.denials import Denial
from screens import Party, named_record
from servers import ServerProcess
from support import lines_of, posix_only, run, wait_until

STORE = "server", "tables.sqlite"


def damage(path, table):
    with closing(sqlite3.connect(path)) as database:
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def test_a_finished_table_and_a_watcher_from_before_a_restart_take_up_no_room(serve, call):
    server = serve("--tables", 1)
    host = call(server).open().sit("Ann")
    call(server).greet(host.view["code"]).sync()
    host.send("hand-over", corner=3)
    host.send("resign", corner=0)
    host.sync()
    server.kill()
    server.start()
    assert len(call(server).greet(host.view["code"]).hear("view")["members"]) == 2
    assert call(server).open().hear("view")
    assert call(server).open().hear("refused")["reason"] == Denial.SERVER_FULL


def test_damage_to_the_store_is_one_line(call, home):
    server = ServerProcess()
    code = call(server).open().sit("Ann").view["code"]
    server.kill()
    damage(home.joinpath(*STORE), "events")
    server.start()
    assert call(server).greet(code).hear("refused")["reason"] == Denial.DAMAGED
    assert "can't be opened" in server.process.stderr.readline()
    server.kill()
    damage(home.joinpath(*STORE), "tables")
    result = run("serve", "--port", 0)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


@pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on a process's files"
)
def test_a_full_disk_is_one_line_and_loses_nothing_that_was_told(call, home):
    server = ServerProcess()
    host = call(server).open().sit("Ann")
    size = home.joinpath("server", "tables.sqlite-wal").stat().st_size
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, size))
    host.send("set-name", corner=0, name="Lost")
    _, said = server.process.communicate(timeout=60)
    assert (server.process.returncode, len(said.splitlines())) == (2, 1)
    assert host.is_dropped() and "Lost" not in str(host.heard)
    server.start()
    assert call(server).greet(host.view["code"]).hear("view")["members"][0]["name"] == "Ann"
    server.kill()


@posix_only
def test_a_running_server_is_backed_up_and_the_restored_copy_is_private(
    serve, call, home, tmp_path
):
    code = call(serve()).open().sit("Ann").view["code"]
    (folder := tmp_path / "copy").mkdir()
    with closing(sqlite3.connect(home.joinpath(*STORE))) as database:
        database.execute("VACUUM INTO ?", [str(folder / STORE[1])])
    (folder / STORE[1]).chmod(0o644)
    assert call(serve("--folder", folder)).greet(code).hear("view")["members"][0]["name"] == "Ann"
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.glob("tables*")} == {0o600}
    assert "another server" in run("serve", "--port", 0).stderr


def test_a_guest_who_is_ahead_of_a_restored_table_keeps_their_moves(tmp_path):
    party = Party(tmp_path, named_record(guests=[3]))
    party.move()
    backup = copy.deepcopy(party.store)
    party.move(3)
    (guest,), moves = party.guests, party.host.game.moves()
    party.store = backup
    party.restart()
    assert guest.game.moves() == moves[:1]
    assert tuple(moves) in lines_of(guest.state.tree)


@posix_only
def test_sighup_takes_a_renewed_certificate_and_keeps_the_old_over_a_broken_one(serve, tmp_path):
    def renew():
        issued = trustme.CA().issue_cert("127.0.0.1")
        issued.private_key_and_cert_chain_pem.write_to_path("server.pem")
        return issued.cert_chain_pems[0].bytes().decode()

    renew()
    server = serve("--certificate", "server.pem")
    renewed = renew()
    os.kill(server.process.pid, signal.SIGHUP)
    wait_until(lambda: ssl.get_server_certificate(("127.0.0.1", server.port)) == renewed)
    (tmp_path / "server.pem").write_text("half")
    os.kill(server.process.pid, signal.SIGHUP)
    assert "old certificate stays" in server.process.stderr.readline()
    assert ssl.get_server_certificate(("127.0.0.1", server.port)) == renewed


def test_a_listening_socket_that_asyncio_has_closed_is_opened_again(monkeypatch):
    async def try_it():
        port = await listening.Port(lambda c: c.send("here"), lambda *_: None, None).open(
            "127.0.0.1", 0
        )
        (accepting,) = port.listeners[0].server._sockets
        asyncio.get_running_loop()._stop_serving(accepting)  # closes it, as on Windows
        while len(port.listeners) < 2:
            await asyncio.sleep(0.01)
        async with connect(f"ws://127.0.0.1:{port.number}", proxy=None) as socket:
            assert await socket.recv() == "here"
        await port.close()

    monkeypatch.setattr(listening, "WATCH_SECONDS", 0.01)
    asyncio.run(asyncio.wait_for(try_it(), 60))
