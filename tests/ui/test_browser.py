"""The guests' page in a real browser, against the real window and the real server."""

from contextlib import closing
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

import pytest

from browser import CHROMIUM, Browser
from qtcheckers.formats.record import TimeControl
from qtcheckers.table import commands
from qtcheckers.ui.network.browser_dialog import BrowserDialog
from relay import Relay
from servers import Caller, ServerProcess
from support import greedy_move, new_game
from window import host

pytestmark = [pytest.mark.long, pytest.mark.skipif(not CHROMIUM, reason="Chromium isn't installed")]
NAME = "<img src=x>Oma"


@pytest.fixture
def browser(table):
    with closing(Browser(table.wait)) as opened:
        yield opened
    assert opened.errors == []


def test_a_phone_plays_a_whole_game_against_the_window_through_a_reload_and_a_cut(table, browser):
    table.models.preferences.update(reduced_motion=True)
    table.setup.change(replace(table.setup.setup, time_control=TimeControl(600, 5)))
    host(table, "Online guest")
    table.accept("Invite a browser…")
    dialog = table.window.findChild(BrowserDialog)
    link = table.wait(dialog.link.text)
    dialog.close()
    with closing(Relay(urlsplit(link).port)) as relay:
        link = link.replace(f":{urlsplit(link).port}/", f":{relay.port}/")
        browser.open(link, reduced_motion="reduce")
        browser.photograph("door")
        browser.join(NAME)
        browser.see("Take a seat")
        browser.photograph("seats")
        browser.press("Play Blue")
        while not table.game.end:
            count, move = table.game.move_count, greedy_move(table.game.position, Random(0))
            if table.game.position.to_move == 3:
                table.wait(lambda: table.session.awaits_person)
                table.move(move)
            else:
                if count == 11:
                    browser.do(browser.page.reload)
                if count == 21:
                    relay.cut_all()
                    table.wait(lambda: relay.connections)
                    browser.do(browser.page.locator(".card.bad").wait_for, state="detached")
                table.wait(lambda: browser.marbles("red") == table.game.position.marbles(3))
                browser.see("Your turn")
                browser.tap(move.origin, 0)
                if count == 25:
                    browser.photograph("playing")
                browser.tap(move.destination, 0)
            table.wait(lambda count=count: table.game.move_count > count)
        browser.see("Rounds played")
        browser.photograph("end")
        assert browser.marbles("blue") == table.game.position.marbles(0)
        assert table.seats[0].name == NAME
        table.session.submit(commands.Say("<b>Again?</b>"))
        browser.see("<b>Again?</b>")
        browser.press("Play again")
        table.accept("Accept")
        browser.press("Resign")
        browser.see(f"Does {NAME} want to resign?")
        browser.press("Resign")
        table.wait(lambda: table.game.retirements)


def test_on_a_server_the_page_speaks_german_takes_keys_and_outlasts_a_restart(browser):
    server = ServerProcess()
    other = Caller(server.address).open(new_game("junior", 2))
    code = other.hear("company")["code"]
    link = f"{server.address.replace('ws', 'http')}/#{code}"
    browser.open(link, locale="de-DE", color_scheme="dark", viewport={"width": 1100, "height": 700})
    browser.join("Jörg")
    browser.see("Nimm Platz")
    browser.do(browser.page.keyboard.press, "Enter")
    other.hear("company", lambda company: company["members"][-1]["corner"] == 0)
    other.sit("Ann")
    server.kill()
    browser.see("Die Verbindung")
    server.start()
    back = Caller(server.address)
    back.secret = other.secret
    back.greet(code)
    browser.do(browser.page.locator(".card.bad").wait_for, state="detached")
    browser.see("Du bist dran")
    browser.do(browser.page.get_by_role("checkbox").check)
    browser.do(browser.page.locator("#board").focus)
    for key in ("n", "Enter", "n", "Enter"):
        browser.do(browser.page.keyboard.press, key)
    path = back.hear("ruled", lambda news: "path" in news["event"]["change"])["event"]["change"][
        "path"
    ]
    browser.see("Ann ist am Zug")
    browser.photograph("desktop")
    assert path[-1] in browser.marbles("red")
    server.kill()
