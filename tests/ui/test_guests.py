"""Windows that play together, on loopback."""

import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from ipaddress import IPv4Interface
from random import Random
from urllib.parse import urlsplit

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

from qtcheckers.formats.games import open_game
from qtcheckers.library.games import Library
from qtcheckers.network import addresses, window_host
from qtcheckers.network.client import Client
from qtcheckers.network.invitations import Invitation
from qtcheckers.network.tickets import TICKETS, Ticket
from qtcheckers.session import computers, joining
from qtcheckers.table import commands
from qtcheckers.table.denials import Denial
from qtcheckers.ui.network.invite_dialog import InviteDialog
from qtcheckers.ui.network.join_dialog import JoinDialog
from relay import Relay
from servers import Caller, ServerProcess
from support import ROOT, greedy_move, new_game, played, run, write_bot
from window import host, let_browsers_in, pause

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


def load_tickets():
    return TICKETS.load().tickets


def is_listening(invitation):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", int(invitation.split(":")[1].split("/")[0])))


def move(table):
    count = table.game.move_count
    table.wait(lambda: table.session.awaits_person)
    table.move(greedy_move(table.game.position, Random(0)))
    table.wait(lambda: table.game.move_count > count)


@pytest.mark.long
def test_two_windows_in_two_processes_and_a_computer_play_to_the_end(
    open_table, tmp_path, monkeypatch
):
    monkeypatch.setattr(computers, "PAUSE_SECONDS", 0)
    table = open_table(reduced_motion=True)
    invitation = host(table, "Online guest", "Computer")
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
    table.press(table.window.table_bar.close_table)
    table.confirm("Close table")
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


def test_a_chat_line_leaves_a_half_made_move_alone(open_table):
    table, guest = open_table(), open_table()
    guest.join(host(table, "Online guest"), "Bob")
    guest.accept("Play Blue")
    for mover, other, hole in ((table, guest, 111), (guest, table, 6)):
        mover.wait(lambda mover=mover: mover.session.awaits_person and mover.board.is_settled)
        mover.click(hole)
        other.session.submit(commands.Say(f"Why {hole}?"))
        mover.wait(lambda mover=mover, hole=hole: f"Why {hole}?" in "".join(mover.messages))
        assert mover.ringed("SELECTED") == (hole,)
        mover.click(hole)
        move(mover)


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
    table.choose("Game", "Close Table")
    table.confirm("Close table")
    table.press(table.panel.stop)
    guest.wait(lambda: Denial.HOST_LEFT in guest.messages)
    guest.accept("Host this game")
    guest.press(guest.window.findChild(InviteDialog).host)
    guest.wait(lambda: guest.session.is_shared)
    guest.window.findChild(InviteDialog).close()
    guest.wait(lambda: "Invite the others" in guest.cards)
    table.join(guest.models.network.invitation, "Ann")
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
    table.wait(dialog.done_.isVisible)
    table.press(dialog.done_)
    table.wait(lambda: "Invite the others" in table.cards)
    guest.join(table.models.network.invitation, "Bob")
    guest.accept("Play Green")
    move(guest)
    table.wait(lambda: table.game.move_count == 6)
    assert (
        table.state.tree[2].comment,
        table.session.link.connection.table.state.tree[2].comment,
    ) == ("Mine", "")


def test_after_the_hosts_restart_everyone_is_back_by_themselves_with_the_chat(open_table):
    table, guest = open_table(), open_table()
    invitation = host(table, "Online guest")
    guest.join(invitation, "Bob")
    guest.accept("Play Blue")
    move(table)
    QTest.keyClicks(guest.panel.side.messages.chat, "Hello\r")
    table.wait(lambda: "Bob: Hello" in table.messages)
    table.window.close()
    guest.wait(lambda: "The connection is lost" in guest.cards)
    table = open_table()  # which finds Bob's ticket in the folder, and leaves it to his window
    guest.wait(lambda: guest.session.is_connected and guest.session.awaits_person)
    move(guest)
    table.wait(lambda: table.game.move_count == 2)
    assert (table.models.network.invitation, table.seats[0].name) == (invitation, "Bob")
    assert "Bob: Hello" in table.messages


def test_a_start_without_the_network_forgets_no_seat(open_table, monkeypatch):
    monkeypatch.setattr(joining, "COMEBACK_SECONDS", 0)
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        ticket = Ticket(f"ws://127.0.0.1:{nobody.getsockname()[1]}", "A" * 10, "Bob", "table")
        TICKETS.change(lambda tickets: tickets.with_latest(ticket))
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
    assert (second.session.is_open, guest.models.network.invitation) == (False, invitation)
    guest.press(guest.panel.stop)
    table.wait(lambda: "Bob is away" in table.cards)
    second.join(invitation, "bob")
    second.wait(lambda: second.session.is_open and second.session.people_here)
    assert second.seats[0].name == "Bob"


def test_the_invitation_follows_the_network_and_the_hosts_choice(table, on_loopback, monkeypatch):
    monkeypatch.setattr(window_host, "ADAPTER_SECONDS", 0.02)
    wifi = on_loopback.pop()
    assert host(table, "Online guest") == ""
    table.accept("Invite…")
    ways = table.window.findChild(InviteDialog).ways
    on_loopback += wifi, addresses.Adapter("tun0", IPv4Interface("127.0.0.2/8"))
    table.wait(lambda: ways.invitation.text().startswith("127.0.0.1:"))
    table.pick(ways.address, "tun0: 127.0.0.2")
    assert table.panel.side.cards.views[0].card.code.startswith("127.0.0.2:")


def test_nothing_that_crosses_the_browsers_port_is_worth_anything_elsewhere(open_table):
    table, guest = open_table(), open_table()
    invitation = host(table, "Online guest", "Online guest")
    guest.join(invitation, "Rumpelstiltskin")
    guest.accept("Play Blue")
    assert table.models.network.browser_link == ""
    port, code = let_browsers_in(table).replace("http", "ws").split("#")
    guest.wait(lambda: "Open to browsers, unencrypted" in guest.cards)
    own = Invitation.parse(invitation)
    assert Caller(port).greet(own.code).hear_at(table, "refused")["code"] == "wrong-invitation"
    browser = Caller(port).greet(code)
    browser.send("sit", secret=browser.secret, name="Cy")
    QTest.keyClicks(guest.panel.side.messages.chat, "Straw\r")
    table.wait(lambda: "Rumpelstiltskin: Straw" in table.messages)
    table.session.submit(commands.Say("Welcome"))
    assert browser.hear_at(table, "view", lambda view: view["chat"])["code"] == code
    assert [word for word in (own.code, "Rumpel", "Straw") if word in str(browser.heard)] == []
    guest.accept("Let them see that")
    browser.hear_at(table, "view", lambda view: "Rumpel" in str(view))
    table.accept("Close")
    assert browser.hear_at(table, "refused")["reason"] == Denial.HOST_LEFT
    thief = open_table()
    stolen = Ticket(own.address, code, "Cy", browser.view["table"], (browser.secret,))
    thief.session.connect(Client(stolen, thief.models.workers.post))
    thief.wait(lambda: Denial.WRONG_INVITATION in thief.setup.notice.text())


def test_a_browser_that_is_turned_away_and_the_host_are_both_told(table, monkeypatch):
    def get():
        with ThreadPoolExecutor(1) as pool, closing(HTTPConnection(urlsplit(link).netloc)) as web:
            done = pool.submit(lambda: web.request("GET", "/") or web.getresponse().read().decode())
            table.wait(done.done)
            return done.result()

    host(table, "Online guest")
    link = let_browsers_in(table)
    monkeypatch.setattr(addresses, "is_neighbour", lambda host: False)
    assert "Join the host&#x27;s Wi-Fi" in get()
    table.accept(table.wait(lambda: next((o for o in table.offers if o.startswith("Admit")), "")))
    assert 'id="board"' in get()


def test_the_host_stops_changes_the_game_and_nobody_has_to_join_again(open_table):
    table, guest = open_table(), open_table()
    guest.join(host(table, "Online guest"), "Bob")
    guest.accept("Play Blue")
    move(table)
    table.press(table.panel.stop)
    guest.wait(lambda: "The host has left the board for a moment" in guest.cards)
    table.press(table.setup.games)
    assert table.window.table_bar.people.text() == "At your table: Bob"
    table.choose("Game", "New")
    assert table.setup.seats[1].name.text() == "Bob"
    table.press(table.setup.counts[4])
    table.pick(table.setup.terms.sides, "With partners")
    table.pick(table.setup.terms.variant, "Super")
    guest.wait(lambda: "Super" in guest.cards.get("The host is setting up the next game", ""))
    table.press(table.setup.play)
    guest.accept("Play")
    move(table)
    move(guest)
    assert (guest.game.variant.name, guest.game.position.partners) == ("super", True)


def test_a_seat_is_asked_for_on_another_device_and_given_with_one_click(open_table, monkeypatch):
    table, phone = open_table(), open_table()
    phone.join(invitation := host(table, "Online guest"), "Bob")
    phone.accept("Play Blue")
    move(table)
    phone.window.close()
    TICKETS.path.unlink()
    table.wait(lambda: "Bob is away" in table.cards)
    tablet = open_table()
    tablet.join(invitation, "Bob")
    tablet.accept("Ask for the seat of Bob")
    table.accept("Accept")
    move(tablet)


def test_after_stop_at_a_server_the_game_in_setup_leads_back_to_the_seat(table, serve):
    far = serve()
    flags = far.address, "--computer", "novice"
    table.join(run("invite", *flags).stdout.split()[1], "Ann")
    table.accept("Play Red")
    move(table)
    table.wait(lambda: table.game.move_count == 2)
    table.press(table.panel.stop)
    table.wait(table.setup.unfinished.tiles[0].isVisible)
    table.press(table.setup.unfinished.tiles[0])
    table.wait(lambda: table.session.is_shared)
    move(table)
    table.wait(lambda: table.game.move_count == 4)


def test_a_second_window_only_looks_at_a_hosted_game(open_table):
    table, guest = open_table(), open_table()
    guest.join(invitation := host(table, "Online guest"), "Bob")
    guest.accept("Play Blue")
    move(table)
    table.models.flush()
    second = open_table()
    second.wait(second.setup.unfinished.tiles[0].isVisible)
    second.press(second.setup.unfinished.tiles[0])
    second.wait(lambda: any("Another window" in line for line in second.messages))
    move(guest)
    assert table.models.network.invitation == invitation


def test_a_plugins_error_and_options_stay_with_the_host(open_table, home):
    write_bot(home / "plugins", "raise ValueError('/secret/path')")
    table, guest = open_table(), open_table()
    table.press(table.setup.counts[3])
    guest.join(host(table, "bot", "Online guest"), "Bob")
    guest.accept("Play Yellow")
    move(table)
    guest.wait(lambda: "bot has failed" in guest.cards)
    assert ("/secret/path" in table.cards["bot has failed"], guest.cards["bot has failed"]) == (
        True,
        "",
    )
