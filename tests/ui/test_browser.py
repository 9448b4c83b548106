"""The guests' page in a real browser, against the real window."""

from contextlib import closing
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

import pytest

from browser import CHROMIUM, Browser
from qtcheckers import Move
from qtcheckers.core.errors import Refusal
from qtcheckers.formats.record import Holder, TimeControl
from qtcheckers.players import house_rules
from qtcheckers.table import commands
from relay import Relay
from support import greedy_move, ladder_game, record_of, write_rule
from window import host, let_browsers_in

pytestmark = [pytest.mark.long, pytest.mark.skipif(not CHROMIUM, reason="Chromium isn't installed")]
NAME = "<img src=x>Oma"


@pytest.fixture
def browser(table):
    with closing(Browser(table.wait)) as opened:
        yield opened
    assert opened.errors == []


def sit_down(table, browser, record, heading="Your turn", **terms):
    """The browser has the first move."""
    mover = record.game.position.to_move
    table.models.network.host(
        record.with_seat(mover, record.seats[mover].held_by(Holder.GUEST)), True
    )
    table.wait(lambda: table.session.is_shared)
    browser.open(let_browsers_in(table), reduced_motion="reduce", **terms)
    browser.join("Oma")
    browser.do(browser.page.locator(".seats button").click)
    browser.see(heading)


def test_a_phone_plays_a_whole_game_through_a_reload_dead_wifi_and_the_hosts_stop(table, browser):
    table.models.preferences.update(reduced_motion=True)
    table.setup.change(replace(table.setup.setup, time_control=TimeControl(600, 5)))
    host(table, "Online guest")
    link = let_browsers_in(table)
    with closing(Relay(urlsplit(link).port)) as relay:
        browser.open(
            link.replace(f":{urlsplit(link).port}/", f":{relay.port}/"), reduced_motion="reduce"
        )
        browser.join(NAME)
        browser.press("Play Blue")
        while not table.game.end:
            count, move = table.game.move_count, greedy_move(table.game.position, Random(0))
            if table.game.position.to_move == 3:
                table.wait(lambda: table.session.awaits_person)
                table.move(move)
            else:
                if count == 11:
                    browser.say("Still here")
                    browser.do(browser.page.reload)
                table.wait(lambda: browser.marbles("red") == table.game.position.marbles(3))
                browser.see("Your turn")
                browser.show_move(move, 0)
                relay.go_silent(count == 21)
                browser.press("Done")
                if count == 21:
                    browser.say("Lost?")
                    browser.see("The connection is lost")
                    browser.photograph("lost")
                    relay.go_silent(False)
            table.wait(lambda count=count: table.game.move_count > count)
        browser.do(browser.page.reload)
        browser.see("First into the target")
        browser.photograph("end")
        assert browser.marbles("blue") == table.game.position.marbles(0)
        assert [line.text for line in table.session.view.chat] == ["Still here", "Lost?"]
        assert table.seats[0].name == NAME
        table.session.submit(commands.Say("<b>Again?</b>"))
        browser.see("<b>Again?</b>")
        table.accept("Setup")
        table.pick(table.setup.terms.variant, "Junior")
        browser.see("The host is setting up the next game")
        browser.see("Won the last game")
        table.press(table.setup.play)
        browser.press("Play")
        for caption in ("More", "Resign", "Resign"):
            browser.press(caption)
        table.wait(lambda: table.game.retirements)


def test_a_chain_is_tapped_hop_by_hop_and_every_idle_tap_is_explained(table, browser):
    sit_down(table, browser, record_of(ladder_game()))
    for holes, refusal in {
        (103,): Refusal.NOT_YOURS,
        (60,): Refusal.NO_MARBLE,
        (111, 103): Refusal.OCCUPIED,
        (113,): Refusal.NOTHING_TO_JUMP,
    }.items():
        for hole in holes:
            browser.tap(hole, 3)
        browser.see(refusal.value)
    browser.press("Hint")
    browser.see("It takes a long chain")
    chain = max(table.game.position.legal_moves(), key=lambda move: len(move.path)).path
    for hole in chain[1:3]:
        browser.tap(hole, 3)
    browser.do(browser.page.wait_for_function, f"() => {browser.DRAWN_HOLES} == 3")
    browser.photograph("half a chain")
    assert table.game.move_count == 0
    browser.press("Done")
    table.wait(lambda: table.game.move_count)
    assert table.game.event.path == chain[:3]
    browser.see("Red is to move")
    browser.tap(60, 3)
    browser.see("It is not your turn.")
    browser.press("Previous move")
    browser.see("Start")
    assert 111 in browser.marbles("green")


def test_a_mouse_drags_and_a_house_rule_explains_itself(open_table, home):
    write_rule(home / "plugins", "return [move for move in turn.moves if move.origin != 111]")
    table = open_table()
    ours = table.models.plugins.catalog.variants["ours"]
    with closing(Browser(table.wait)) as browser:
        record = table.setup.setup.begin(ours, Random(0))
        sit_down(table, browser, record, viewport={"width": 1100, "height": 760}, has_touch=False)
        browser.drag(111, 103, 3)
        browser.see("As <b>we</b> play it.")
        browser.drag(112, 103, 3)
        table.wait(lambda: table.game.move_count)
        assert table.game.moves()[0] == Move([112, 103])
        browser.press("Rules")
        browser.see("House rule: As <b>we</b> play it.")


def test_it_is_nobodys_turn_until_the_house_rule_has_answered(open_table, home, monkeypatch):
    monkeypatch.setattr(house_rules, "RULING_SECONDS", 100)
    gate = home / "answer now"
    waiting = f"[time.sleep(0.02) for _ in iter(lambda: os.path.exists({str(gate)!r}), True)]"
    write_rule(home / "plugins", f"{waiting}; return turn.moves")
    table = open_table()
    record = table.setup.setup.begin(table.models.plugins.catalog.variants["ours"], Random(0))
    with closing(Browser(table.wait)) as browser:
        sit_down(table, browser, record, heading="One moment…")
        assert table.panel.indicator.state.text() == "one moment…"
        gate.touch()
        browser.see("Your turn")
        browser.show_move(Move([112, 103]), 3)
        assert table.panel.indicator.state.text() == "to move"


def test_a_chat_line_leaves_a_half_made_move_and_its_hint_alone(table, browser):
    sit_down(table, browser, record_of(ladder_game()))
    browser.press("Hint")
    browser.see("It takes a long chain")
    chain = max(table.game.position.legal_moves(), key=lambda move: len(move.path)).path
    for hole in chain[:3]:
        browser.tap(hole, 3)
    browser.do(browser.page.wait_for_function, f"() => {browser.DRAWN_HOLES} == 3")
    table.session.submit(commands.Say("Take your time"))
    browser.see("Take your time")
    assert browser.do(browser.page.locator("#board .hint").count) == 1
    browser.press("Done")
    table.wait(lambda: table.game.move_count)
    assert table.game.event.path == chain[:3]
