"""The guests' page against `serve`: in three engines, on every screen, and by odd links."""

import json
from contextlib import closing
from random import Random

import pytest

import engines
from browser import CHROMIUM, TO_SCREEN, Browser, place_of
from qtcheckers import Position
from qtcheckers.formats.record import COLOURS, Holder, Seat
from qtcheckers.table.denials import Denial
from support import VARIANTS, greedy_move, nearly_home, new_game, played, wait_until

pytestmark = [pytest.mark.long, pytest.mark.skipif(not CHROMIUM, reason="Chromium isn't installed")]
SIZES = [(780, 280), (844, 390), (375, 553), (690, 720), (810, 1010), (950, 1000)]
LONG_NAMES = [
    f"{name} Wolfeschlegelsteinhausen"[:30] for name in ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")
]
OUT_OF_VIEW = """() => {
    const stage = document.querySelector("#stage").getBoundingClientRect();
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const outside = (frame) => (one) => {
        const box = one.getBoundingClientRect();
        const margins = [box.left - frame.left, box.top - frame.top];
        margins.push(frame.right - box.right, frame.bottom - box.bottom);
        return box.width && Math.min(...margins) < -1;
    };
    const all = (selector) => [...document.querySelectorAll(selector)];
    const parts = all("#turn, #stage, .card, main button, main input").filter(outside(screen));
    const small = stage.width && all("#board .hole")[0].getBoundingClientRect().width < 5;
    return [...parts, ...all("#board .hole").filter(outside(stage))]
        .map((one) => one.id || one.textContent).concat(small ? ["the board is tiny"] : []);
}"""


@pytest.fixture
def browser():
    with closing(Browser(wait_until)) as opened:
        yield opened
    assert opened.errors == []


def link_to(server, host):
    return f"{server.address.replace('ws', 'http')}/#{host.hear('view')['code']}"


@pytest.mark.parametrize("locale", ["en", "de", "zh-CN"])
def test_the_board_the_turn_and_the_card_that_asks_are_in_view(server, call, browser, locale):
    def check(moment):
        for width, height in SIZES:
            browser.do(browser.page.set_viewport_size, {"width": width, "height": height})
            browser.photograph(f"{moment} {locale} {width}x{height}")
            assert browser.do(browser.page.evaluate, OUT_OF_VIEW) == [], (moment, width, height)

    seats = {c: Seat(COLOURS[c], Holder.GUEST, name=LONG_NAMES[c]) for c in range(6)}
    host = call(server).open(played(new_game(players=6, side_size=3), 42), seats)
    browser.open(link_to(server, host), locale=locale)
    browser.do(browser.page.locator("#entry input").wait_for)
    check("entry")
    browser.join("Zoë Wolfeschlegelsteinhausen")
    browser.do(browser.page.locator(".seats button").first.wait_for)
    check("seats")
    browser.do(browser.page.locator(".seats button").first.dblclick)
    host.hear("view", lambda view: view["members"][-1]["corner"] == 0)
    others = [call(server).greet(host.view["code"]).sit(name) for name in LONG_NAMES[1:]]
    browser.do(browser.page.locator("#turn.own").wait_for)
    check("turn")
    others[0].send("propose", topic="undo", corner=1)
    others[1].socket.close()
    browser.do(browser.page.locator(".card button").first.wait_for)
    check("request")
    others[0].send("resign", corner=1)
    browser.do(browser.page.locator(".card.ending").wait_for)
    check("end")
    assert browser.do(browser.page.locator("#sheet").is_hidden)


def test_odd_links_work_or_explain_and_a_wrong_one_asks_for_no_name(server, call, browser):
    link = link_to(server, call(server).open())
    base, code = link.split("#")
    for odd in (f"{base}%23{code}", f"{base}{code[:5]}-{code[5:]}", f"{base}checkers#{code}"):
        browser.open(odd)
        browser.see("You are invited")
    browser.open(f"{base}#AAAAAAAAAA")
    browser.see(Denial.WRONG_INVITATION)
    assert browser.do(browser.page.locator("input").count) == 0


def test_a_namesake_is_asked_again_and_a_watcher_is_told_that_the_table_is_full(
    server, call, browser
):
    host = call(server).open(new_game(players=1))
    browser.open(link_to(server, host))
    host.sit("Ann")
    browser.join("ann")
    browser.see(Denial.NAME_TAKEN)
    browser.join("Bob")
    browser.see("The table is full")
    browser.press("More")
    browser.do(browser.page.locator("#sheet input").first.fill, "Robert")
    browser.press("Change name")
    host.hear("view", lambda view: view["members"][-1]["name"] == "Robert")


def test_keys_work_and_another_language_keeps_the_card_while_the_server_is_down(
    server, call, browser
):
    host = call(server).open(nearly_home([0, 1, 3, 4], far=[1, 3, 4], side_size=2))
    desktop = {"viewport": {"width": 1100, "height": 700}, "has_touch": False}
    browser.open(link_to(server, host), color_scheme="dark", **desktop)
    browser.join("Jörg")
    browser.see("Take a seat")
    browser.do(browser.page.keyboard.press, "Enter")
    host.hear("view", lambda view: view["members"][-1]["corner"] == 0)
    for name in ("Ann", "Bob", "Cy"):
        call(server).greet(host.view["code"]).sit(name)
    browser.see("Your turn")
    assert "Your turn" in browser.do(browser.page.title)
    for key in ("n", "Enter", "n", "Enter"):
        browser.do(browser.page.keyboard.press, key)
    browser.see("Now you move the marbles of Bob")
    browser.photograph("desktop")
    server.kill()
    browser.see("Trying to get back")
    browser.press("More")
    browser.do(browser.page.locator("#sheet select").select_option, "de")
    browser.see("Die Verbindung ist unterbrochen")
    server.start()
    browser.do(browser.page.locator(".card.bad").wait_for, state="detached")


def test_a_browser_that_is_too_old_gets_a_sentence(server, browser):
    browser.open("about:blank")
    browser.do(browser.page.add_init_script, "delete Intl.ListFormat")
    browser.do(browser.page.goto, server.address.replace("ws", "http"))
    browser.see("too old")


@pytest.mark.parametrize(
    "kind",
    [
        pytest.param("Firefox", marks=pytest.mark.skipif(not engines.FIREFOX, reason="no Firefox")),
        pytest.param("WebKit", marks=pytest.mark.skipif(not engines.WEBKIT, reason="no WebKit")),
    ],
)
def test_a_whole_game_in_another_engine(server, call, tmp_path, kind):
    def press(selector):
        found = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect().toJSON()"
        box = wait_until(lambda: engine.evaluate(found))
        engine.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def text_of(selector):
        return engine.evaluate(f"document.querySelector('{selector}')?.textContent ?? ''")

    host = call(server).open(new_game("junior"))
    link, position = link_to(server, host), Position.start(2, VARIANTS["junior"].rules)
    with closing(getattr(engines, kind)(tmp_path)) as engine:
        engine.open(link)
        press("#entry button")
        press(".seats button")
        host.hear("view", lambda view: view["members"][-1]["corner"] == 0)
        host.sit("Ann")
        while not host.view["result"]:
            move, count = greedy_move(position, Random(0)), host.view["move_count"]
            if position.to_move == 3:
                host.send("play", corner=3, moment=host.view["moment"], path=move.path)
            else:
                wait_until(lambda: text_of("#turn.own"))
                for hole in (move.origin, move.destination):
                    engine.click(*engine.evaluate(f"({TO_SCREEN})({place_of(hole, 0)})"))
                wait_until(lambda: "Now tap" not in text_of("#controls"))
                if "Done" in text_of("#controls"):
                    engine.click(
                        *engine.evaluate(f"({TO_SCREEN})({place_of(move.destination, 0)})")
                    )
            position = position.play(move)
            assert (
                host.hear("view", lambda view, n=count: view["move_count"] > n)["cells"]
                == position.cells
            )
        wait_until(lambda: "First into the target" in text_of("#cards"))
        assert (
            engine.evaluate("getComputedStyle(document.querySelector('.home')).fill")
            != "rgb(0, 0, 0)"
        )
