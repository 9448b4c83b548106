"""Windows that play together, on loopback."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing
from random import Random
from urllib.parse import urlsplit

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

from qtcheckers.formats.games import open_game
from qtcheckers.library.games import Library
from qtcheckers.network import hosting
from qtcheckers.network.tickets import load_tickets
from qtcheckers.session import computers, network
from qtcheckers.table import commands
from qtcheckers.table.denials import Denial
from qtcheckers.ui.network.invite_dialog import InviteDialog
from qtcheckers.ui.network.join_dialog import JoinDialog
from relay import Relay
from servers import ServerProcess
from support import ROOT, greedy_move, new_game, played

GUEST = """
import json, sys
from qtcheckers.ui.app import start_application
application = start_application()
from window import Table
table = Table(reduced_motion=True)
table.join(sys.argv[1], "Bob")
table.accept("Play Blue")
table.play_to_the_end()
print(json.dumps([str(move) for move in table.game.moves()]))
table.window.close()
"""


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    monkeypatch.setattr(hosting, "ALL_NETWORKS", "127.0.0.1")
    monkeypatch.setattr(hosting, "DEFAULT_PORT", 0)
    monkeypatch.setattr(network, "own_address", lambda: "127.0.0.1")


def host(table, *players):
    """Returns the invitation, as its card shows it."""
    table.press(table.setup.counts[len(players) + 1])
    for row, player in zip(table.setup.seats[1:], players, strict=False):
        table.pick(row.player, player)
    table.press(table.setup.play)
    table.wait(lambda: "Invite the others" in table.cards)
    return table.panel.side.cards.views[0].card.code


def is_listening(invitation):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", int(invitation.split(":")[1].split("/")[0])))


def move(table):
    count = table.game.move_count
    table.wait(lambda: table.session.awaits_person and not table.state.is_paused)
    table.move(greedy_move(table.game.position, Random(0)))
    table.wait(lambda: table.game.move_count > count)


@pytest.mark.long
def test_two_windows_in_two_processes_and_a_computer_play_to_the_end(
    open_table, tmp_path, monkeypatch
):
    monkeypatch.setattr(computers, "PAUSE_SECONDS", 0)
    table = open_table(reduced_motion=True)
    invitation = host(table, "Someone elsewhere", "Casual")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("QTCHECKERS_HOME", str(tmp_path / "guest"))
        elsewhere.setenv("PYTHONPATH", str(ROOT / "tests"))
        guest = subprocess.Popen([sys.executable, "-c", GUEST, invitation], stdout=subprocess.PIPE)
    with guest:
        table.play_to_the_end()
        table.wait(lambda: guest.poll() is not None)
        assert json.load(guest.stdout) == [str(move) for move in table.game.moves()]
    assert table.seats[5].name == "Bob"
    (theirs,) = (tmp_path / "guest" / "games").glob("*.qtc")
    assert open_game(theirs).game.moves() == table.game.moves()
    table.accept("Setup")
    table.wait(lambda: not is_listening(invitation))
    assert [entry.summary.finished for entry in Library().entries()] == [True]


def test_nothing_of_a_windows_table_can_be_read_on_the_way(open_table):
    table, guest = open_table(), open_table()
    invitation = host(table, "Someone elsewhere")
    port = urlsplit(f"//{invitation}").port
    with closing(Relay(port)) as relay:
        guest.join(invitation.replace(f":{port}/", f":{relay.port}/"), "Rumpelstiltskin")
        guest.wait(lambda: guest.session.is_open)
        guest.session.sit("Rumpelstiltskin")
        guest.session.submit(commands.Say("Straw into gold"))
        table.wait(lambda: any("Straw into gold" in line for line in table.messages))
    (ticket,) = guest.wait(load_tickets)
    assert len(relay.recorded) > 2000
    for word in ("Rumpelstiltskin", "Straw", "welcome", ticket.code, *ticket.secrets):
        assert word.encode() not in relay.recorded


def test_two_people_at_one_guests_screen_chat_and_ask_for_an_undo(open_table):
    table, guest = open_table(), open_table()
    guest.join(host(table, "Someone elsewhere", "Someone elsewhere"), "<b>Bob")
    guest.accept("Play Blue")
    guest.wait(lambda: "Waiting for the others" in guest.cards)
    guest.accept("Play Yellow")
    dialog = guest.window.findChild(QInputDialog)
    dialog.setTextValue("Cy")
    dialog.accept()
    guest.wait(lambda: len(guest.session.people_here) == 2)
    guest.press(guest.panel.side.rules)
    assert "hints off" in guest.message_box().text()
    guest.message_box().close()
    assert not guest.action("Move", "Hint").isEnabled()
    for who in (table, guest, guest):
        who.wait(lambda: table.game.move_count == guest.game.move_count)
        move(who)
    QTest.keyClicks(guest.panel.side.messages.chat, "<i>Oops\r")
    guest.press(guest.panel.controls.undo)
    table.wait(lambda: "Cy asks to take a move back" in table.cards)
    assert (table.messages[-1], table.game.move_count) == ("<b>Bob: <i>Oops", 3)
    table.accept("Accept")
    guest.wait(lambda: guest.game.move_count == 2)


def test_a_guest_who_restarts_the_app_is_back_in_the_same_seat(open_table):
    table, guest = open_table(), open_table()
    guest.join(host(table, "Someone elsewhere"), "Bob")
    guest.accept("Play Blue")
    move(table)
    guest.window.close()
    table.wait(lambda: "Bob is away" in table.cards)
    (secret,) = load_tickets()[0].secrets
    assert all(secret not in entry.path.read_text("utf-8") for entry in Library().entries())
    guest = open_table()
    guest.wait(lambda: guest.session.is_open)
    move(guest)
    table.wait(lambda: (table.game.move_count, table.cards) == (2, {}))


def test_a_game_that_the_host_left_is_resumed_together_another_day(open_table):
    table, guest = open_table(), open_table()
    guest.join(host(table, "Someone elsewhere"), "Bob")
    guest.accept("Play Blue")
    move(table)
    guest.wait(lambda: guest.game.move_count)
    table.press(table.panel.stop)
    guest.wait(lambda: Denial.HOST_LEFT in guest.messages)
    guest.accept("Host this game")
    guest.press(guest.window.findChild(InviteDialog).host)
    guest.wait(lambda: "Invite the others" in guest.cards)
    table.join(guest.session.invitation, "Ann")
    table.accept("Play Red")
    guest.accept("Continue")
    move(guest)
    table.wait(lambda: table.game.move_count == 2)


def test_the_window_opens_a_table_on_a_server_which_plays_the_levels(table):
    server = ServerProcess()
    table.pick(table.setup.seats[1].player, "Someone elsewhere")
    QTest.keyClicks(table.setup.terms.hosting.server, server.address)
    assert str(server.port) in host(table, "Someone elsewhere")
    table.accept("Let the computer play Blue")
    move(table)
    table.wait(lambda: table.game.move_count == 2)
    server.kill()
    table.wait(lambda: "The connection is lost" in table.cards)


def test_a_wrong_invitation_gets_one_sentence_and_another_try(open_table):
    table, guest = open_table(), open_table()
    guest.join(re.sub("/.....", "/22222", host(table, "Someone elsewhere")), "Bob")
    dialog = guest.window.findChild(JoinDialog)
    guest.wait(lambda: dialog.status.text() == Denial.WRONG_INVITATION)
    assert dialog.join.isEnabled()


def test_a_game_at_one_screen_is_opened_to_a_guest_in_the_middle_and_keeps_its_notes(open_table):
    table, guest = open_table(), open_table()
    table.begin(played(new_game(), 5))
    table.cursor.comment(2, "Mine")
    table.choose("Game", "Invite Guests")
    dialog = table.window.findChild(InviteDialog)
    dialog.seats[3].setChecked(True)
    table.press(dialog.host)
    table.wait(lambda: "Invite the others" in table.cards)
    guest.join(table.session.invitation, "Bob")
    guest.accept("Play Green")
    move(guest)
    table.wait(lambda: table.game.move_count == 6)
    assert (table.state.tree[2].comment, guest.state.tree[2].comment) == ("Mine", "")
