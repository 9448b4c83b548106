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
from websockets import InvalidStatus

from qtcheckers.formats.games import open_game
from qtcheckers.library.games import Library
from qtcheckers.network import server
from qtcheckers.network.invitations import Invitation
from qtcheckers.network.tickets import Ticket, keep_ticket, load_tickets
from qtcheckers.session import computers, network
from qtcheckers.table import commands
from qtcheckers.table.denials import Denial
from qtcheckers.ui.network.browser_dialog import BrowserDialog
from qtcheckers.ui.network.invite_dialog import InviteDialog
from qtcheckers.ui.network.join_dialog import JoinDialog
from relay import Relay
from servers import Caller, ServerProcess
from support import ROOT, greedy_move, new_game, played
from window import host, pause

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
    invitation = host(table, "Online guest", "Casual")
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
    invitation = host(table, "Online guest")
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
    guest.join(host(table, "Online guest", "Online guest"), "<b>Bob")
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
    guest.join(host(table, "Online guest"), "Bob")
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
    guest.join(host(table, "Online guest"), "Bob")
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
    far = ServerProcess()
    table.pick(table.setup.seats[1].player, "Online guest")
    QTest.keyClicks(table.setup.terms.hosting.server, far.address)
    assert str(far.port) in host(table, "Online guest")
    table.accept("Let the computer play Blue")
    move(table)
    table.wait(lambda: table.game.move_count == 2)
    far.kill()
    table.wait(lambda: "The connection is lost" in table.cards)


def test_a_wrong_invitation_gets_one_sentence_and_another_try(open_table):
    table, guest = open_table(), open_table()
    guest.join(re.sub("/.....", "/22222", host(table, "Online guest")), "Bob")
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


def test_resuming_after_the_hosts_restart_brings_the_same_table_back(open_table):
    table, guest = open_table(), open_table()
    invitation = host(table, "Online guest")
    guest.join(invitation, "Bob")
    guest.accept("Play Blue")
    move(table)
    table.window.close()
    guest.wait(lambda: "The connection is lost" in guest.cards)
    table = open_table()  # which finds Bob's ticket in the folder, and leaves it to his window
    table.wait(table.setup.unfinished.tiles[0].isVisible)
    table.press(table.setup.unfinished.tiles[0])
    guest.wait(lambda: guest.session.is_connected and guest.session.awaits_person)
    move(guest)
    table.wait(lambda: table.game.move_count == 2)
    assert (table.session.invitation, table.seats[0].name) == (invitation, "Bob")


def test_a_start_without_the_network_forgets_no_seat(open_table, monkeypatch):
    monkeypatch.setattr(network, "COMEBACK_SECONDS", 0)
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        keep_ticket(Ticket(f"ws://127.0.0.1:{nobody.getsockname()[1]}", "A" * 10, "Bob", "table"))
        table = open_table()
        table.wait(lambda: Denial.UNREACHABLE in table.setup.notice.text())
    table.window.close()
    assert load_tickets()[0].is_current


def test_a_second_window_leaves_the_seat_to_the_first_and_bob_is_bob(open_table):
    table, guest = open_table(), open_table()
    invitation = host(table, "Online guest")
    guest.join(invitation, "Bob")
    guest.accept("Play Blue")
    guest.wait(lambda: guest.session.people_here and load_tickets())
    second = open_table()
    pause(300)
    assert (second.session.is_open, guest.session.invitation) == (False, invitation)
    guest.press(guest.panel.stop)
    table.wait(lambda: "Bob is away" in table.cards)
    second.join(invitation, "bob")
    second.wait(lambda: second.session.is_open and second.session.people_here)
    assert second.seats[0].name == "Bob"


def test_the_host_chooses_among_the_computers_addresses(table):
    assert host(table, "Online guest").startswith("127.0.0.1:")
    table.accept("Use localhost")
    table.wait(lambda: table.panel.side.cards.views[0].card.code.startswith("localhost:"))


def test_the_door_for_browsers_is_closed_at_first_and_has_a_code_of_its_own(
    open_table, monkeypatch
):
    table, guest = open_table(), open_table()
    invitation = host(table, "Online guest", "Online guest")
    guest.join(invitation, "Bob")
    assert table.models.network.browser_link == ""
    table.accept("Invite a browser…")
    link = table.wait(table.window.findChild(BrowserDialog).link.text)
    guest.wait(lambda: "Open to browsers, unencrypted" in guest.cards)
    door, code = link.replace("http", "ws").split("#")
    own_code = Invitation.parse(invitation).code
    assert Caller(door).greet(own_code).hear("refused")["reason"] == Denial.WRONG_INVITATION
    browser = Caller(door).greet(code).sit("Cy")
    assert (browser.company["code"], own_code in str(browser.heard)) == (code, False)
    with monkeypatch.context() as elsewhere, pytest.raises(InvalidStatus):
        elsewhere.setattr(server, "is_neighbour", lambda host: False)
        Caller(door)
    table.window.findChild(BrowserDialog).close()
    table.accept("Close")
    assert browser.hear("refused")["reason"] == Denial.HOST_LEFT
    guest.wait(lambda: "Open to browsers, unencrypted" not in guest.cards)
