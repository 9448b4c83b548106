"""A guest in a real Chromium, at a phone's size and with touch."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from qtcheckers import coordinates, rotate

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "device_scale_factor": 2}
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
TO_SCREEN = """([x, y]) => {
    const board = document.querySelector("#board");
    const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
    return [point.x, point.y];
}"""


def place_of(hole, own_corner):
    column, row = coordinates(rotate(hole, 3 - own_corner))
    return [40 * column + 20 * row, 34.64 * row]


class Browser:
    """Playwright has a thread of its own, so that `wait` can keep a window running meanwhile."""

    DRAWN_HOLES = "document.querySelector('#board .drawn polyline')?.points.length"

    def __init__(self, wait):
        self._wait, self._thread, self.errors = wait, ThreadPoolExecutor(1), []
        self._playwright = self.do(lambda: sync_playwright().start())
        launch = self._playwright.chromium.launch
        self._chromium = self.do(launch, executable_path=CHROMIUM, args=OFFLINE)

    def do(self, act, *arguments, **options):
        done = self._thread.submit(act, *arguments, **options)
        self._wait(done.done)
        return done.result()

    def open(self, link, **terms):
        context = self.do(self._chromium.new_context, **PHONE | terms)
        page = self.page = self.do(context.new_page)
        self.do(page.on, "pageerror", lambda error: self.errors.append(str(error)))
        self.do(page.on, "console", self._note)
        self.do(page.goto, link)

    def join(self, name):
        self.do(self.page.locator("#entry input").fill, name)
        self.do(self.page.keyboard.press, "Enter")

    def press(self, caption):
        self.do(
            self.page.wait_for_timeout, 400 if caption != "Done" else 0
        )  # or it is a double tap
        self.do(self.page.get_by_role("button", name=caption, exact=True).last.click)

    def say(self, text):
        self.press("Chat")
        self.do(self.page.locator("#say input").fill, text)
        for key in ("Enter", "Escape"):
            self.do(self.page.keyboard.press, key)

    def see(self, text):
        self.do(self.page.get_by_text(text).locator("visible=true").first.wait_for)

    def tap(self, hole, own_corner):
        """A little beside it, as a finger does."""
        x, y = self.do(self.page.evaluate, TO_SCREEN, place_of(hole, own_corner))
        self.do(self.page.touchscreen.tap, x + 6, y - 5)

    def show_move(self, move, own_corner):
        """On a phone, Done then makes it."""
        self.tap(move.origin, own_corner)
        self.tap(move.destination, own_corner)
        self.see("Done")

    def drag(self, origin, destination, own_corner):
        mouse = self.page.mouse
        for hole, act in ((origin, mouse.down), (destination, mouse.up)):
            point = self.do(self.page.evaluate, TO_SCREEN, place_of(hole, own_corner))
            self.do(mouse.move, *point, steps=3)
            self.do(act)

    def marbles(self, colour):
        holes = self.page.locator(f"#board .marble.{colour}").evaluate_all
        return sorted(self.do(holes, "all => all.map(one => Number(one.dataset.hole))"))

    def photograph(self, name):
        """Into the folder that QTCHECKERS_PICTURES names, if it does."""
        if folder := os.environ.get("QTCHECKERS_PICTURES"):
            self.do(self.page.screenshot, path=Path(folder, f"{name}.png"))

    def close(self):
        self.do(self._chromium.close)
        self.do(self._playwright.stop)
        self._thread.shutdown()

    def _note(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(message.text)
