"""Games in the real window of any QtCheckers, by real clicks and with a guest in a browser."""

import json
import math
import shutil
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import fmean

from desktop import require, wait_for

from qtcheckers import HOLES, Move, Position, Rules, Variant, coordinates, rotate
from qtcheckers.arena.entrants import bundled
from qtcheckers.core.draft import Draft
from qtcheckers.core.game import Game
from qtcheckers.formats.games import open_game
from qtcheckers.library.course import chapters
from qtcheckers.players.player import Question
from qtcheckers.table.record import derived_code

TESTS = Path(__file__).resolve().parents[1] / "tests"
PLAY_BUTTON, BOARD_RIM = 0x9A5314, 0x8A5A2B
RIM_IN_HOLES, OWN_CORNER = 8.05, 3
CLASSIC = Variant("classic", "", Rules())
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")


class Person:
    """Plays red in the window that `start` opens, and learns from its library what happened."""

    def __init__(self, desktop, home, start):
        self._desktop, self._home, self._start = desktop, home, start
        self._adviser, self._earlier, self._places = bundled("club").player(), set(), []

    def play_against(self, strategy, players=2, rounds=3):
        """Returns the game, after so many rounds or at its end."""
        with self._in_a_game(players, holder="computer", strategy=strategy):
            while not (game := self._await_turn()).end and game.rounds < rounds:
                self._click(game)
            return game

    def play_with_a_browser(self):
        sys.path.append(str(TESTS))
        from browser import CHROMIUM, Browser

        require(CHROMIUM, "there is no Chromium for the guest")
        browser = Browser(lambda is_done: wait_for("the browser", is_done))
        with closing(browser), self._in_a_game(2, holder="guest"):
            self._desktop.xdotool("sleep", 2, "key", "alt+g", "sleep", 0.5, "key", "i")
            self._desktop.xdotool("sleep", 1)
            self._let_browsers_in()
            browser.open(wait_for("the link", self._link), reduced_motion="reduce")
            self._desktop.xdotool("key", "Escape")
            browser.join("Oma")
            browser.press("Play Blue")
            while not (game := self._game()).end:
                if game.position.to_move == OWN_CORNER:
                    self._click(game)
                else:
                    self._tap(browser, game)
            browser.see("First into the target")
        require(not browser.errors, browser.errors)
        print(f"with a browser: {game.rounds} rounds", flush=True)

    def take_the_course(self):
        """Each chapter's slides, and its exercises up to the game."""
        self._write_settings()
        with self._window():
            for number, chapter in enumerate(chapters()):
                self._desktop.xdotool("key", "alt+h", "sleep", 0.3, "key", "l", "sleep", 1)
                left, top = min(self._desktop.find(PLAY_BUTTON), key=sum)  # the first chapter's row
                self._desktop.click(left + 60, top + 8)
                self._desktop.xdotool("key", "Home", *["Down"] * number, "sleep", 0.5)
                for _ in chapter.slides:
                    self._press_the_main_button()
                    time.sleep(0.5)
                for exercise in chapter.exercises[:-1]:
                    self._solve(exercise)
                    self._press_the_main_button()
        print(f"the course: {len(chapters())} chapters", flush=True)

    def open_release_2s_folder(self):
        """Call it first: the folder must have no games yet."""
        old = TESTS / "data" / "release-2" / "home"
        shutil.copytree(old, self._home, dirs_exist_ok=True)
        owner = self._home.stat()
        for path in self._home.rglob("*"):
            shutil.chown(path, owner.st_uid, owner.st_gid)
        settings = json.loads((old / "settings.json").read_text("utf-8"))
        with self._window():
            wait_for("the library's index", lambda: any(self._home.glob("games/*.sqlite")))
        for path in (*old.glob("games/*"), old / "records.json"):
            kept = self._home / path.relative_to(old)
            require(kept.read_bytes() == path.read_bytes(), f"{path.name} has changed")
        now = json.loads((self._home / "settings.json").read_text("utf-8"))
        for key in ("way_to_move", "solitaire_record", "coach"):
            require(now[key] == settings[key], f"the setting {key} is lost")

    @contextmanager
    def _window(self):
        began, process = time.monotonic(), self._start()
        try:
            search = "search", "--onlyvisible", "--name", "QtCheckers"
            window = int(wait_for("the window", lambda: self._desktop.xdotool(*search)).split()[0])
            print(f"the window is up after {time.monotonic() - began:.2f} s", flush=True)
            self._desktop.xdotool("windowfocus", window, "sleep", 3)  # as one looks at Setup
            yield
            self._desktop.xdotool("windowfocus", "--sync", window, "sleep", 0.2, "key", "ctrl+q")
            process.wait(30)
        finally:
            process.kill()

    @contextmanager
    def _in_a_game(self, players, **others):
        self._earlier, self._places = set(self._home.glob("games/*.qtc")), []
        seats = [{"colour": "red"}, *({"colour": colour, **others} for colour in COLOURS[1:])]
        setup = {"count": players, "seats": seats, "starter": 1}
        self._write_settings(setup=setup)
        with self._window():
            self._press_the_main_button()
            self._desktop.xdotool("sleep", 1)
            yield

    def _write_settings(self, **settings):
        """The app may run as another user, who must be able to change them."""
        path, owner = self._home / "settings.json", self._home.stat()
        path.write_text(json.dumps({"version": 4, "speed": 8, "sound": False} | settings))
        shutil.chown(path, owner.st_uid, owner.st_gid)

    def _press_the_main_button(self):
        right, bottom = max(wait_for("a button", lambda: self._desktop.find(PLAY_BUTTON)), key=sum)
        self._desktop.click(right - 30, bottom - 15)

    def _let_browsers_in(self):
        dialog = wait_for("the dialog", lambda: self._desktop.xdotool("search", "--name", "Invite"))
        self._desktop.xdotool("windowfocus", int(dialog.split()[-1]), "sleep", 0.5, "key", "alt+b")

    def _solve(self, exercise):
        position, self._places = exercise.start, self._find_places()
        for move in map(Move.parse, exercise.solution):
            self._click_move(position, move)
            position = position.play(move)
            time.sleep(0.6)
        records = self._home / "records.json"
        wait_for(exercise.text, lambda: records.exists() and exercise.id in records.read_text(), 10)

    def _link(self):
        path = self._home / "private" / "hosted.json"
        table = json.loads(path.read_text("utf-8"))["tables"][0] if path.exists() else {}
        port = table.get("browser_port")
        code = port and derived_code(table["table"]["code"], table["browser_key"])
        return port and f"http://127.0.0.1:{port}/#{code}"

    def _game(self):
        """The library gets it with the first move, which is the next seat's."""
        paths = set(self._home.glob("games/*.qtc")) - self._earlier
        return open_game(paths.pop()).game if paths else Game.begin(CLASSIC, Position.start())

    def _await_turn(self):
        def game_if_due():
            game = self._game()
            return game if game.end or game.position.to_move == OWN_CORNER else None

        return wait_for("red's turn", game_if_due)

    def _choice(self, game):
        question = Question(game.position, 1, game.move_count, history=game.history())
        return game.position.check(self._adviser.choose(question))

    def _click(self, game):
        move = self._choice(game)
        self._places = self._places or self._find_places()
        time.sleep(0.4)  # else a marble that moves twice running would get a double click
        self._click_move(game.position, move)
        self._see_made(game, move)

    def _click_move(self, position, move):
        """The mover sits at the bottom. After a single jump, the marble may wait for more."""
        for hole in (move.origin, move.destination):
            self._desktop.click(*self._places[rotate(hole, OWN_CORNER - position.to_move)])
        if not Draft(position, move.origin, "both").click(move.destination):
            self._desktop.xdotool("sleep", 0.3, "key", "Return")

    def _tap(self, browser, game):
        move, reds = self._choice(game), game.position.marbles(OWN_CORNER)
        wait_for("the guest's board", lambda: browser.marbles("red") == reds)
        browser.see("Your turn")
        browser.show_move(move, 0)
        browser.press("Done")
        self._see_made(game, move)

    def _see_made(self, game, move):
        wait_for(f"the move {move}", lambda: self._game().move_count > game.move_count, 10)
        require(self._game().moves()[game.move_count] == move, f"{move} became another move")

    def _find_places(self):
        """Each hole's place on the screen."""
        time.sleep(1)  # until the mover's glow has come round to the bottom of the rim
        rim = wait_for("the board", lambda: self._desktop.find(BOARD_RIM))
        left, right = min(rim)[0], max(rim)[0]  # name plates cover its top and bottom
        x, y = (left + right) / 2, fmean(down for across, down in rim if across == left)
        spacing = (right - left) / 2 / RIM_IN_HOLES
        spots = map(coordinates, HOLES)
        return [(x + spacing * (a + b / 2), y + spacing * b * math.sqrt(3) / 2) for a, b in spots]
