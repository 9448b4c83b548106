"""Takes the manual's screenshots of the real window, and draws its diagrams."""

import os
import tempfile
from dataclasses import replace
from itertools import count

from diagrams import FOLDER, draw_holes, draw_moves, draw_sealed
from PIL import Image, ImageQt
from PySide6.QtCore import QEventLoop, QTimer, QVariantAnimation

from qtcheckers import Move, Position, Rules, Variant
from qtcheckers.arena import play_match
from qtcheckers.core.game import Game
from qtcheckers.core.tree import Tree
from qtcheckers.formats.record import Holder, Record, Seat
from qtcheckers.library.games import Library
from qtcheckers.library.people import rated_result
from qtcheckers.ui.app import start_application
from qtcheckers.ui.board.hops import Hops
from qtcheckers.ui.window import MainWindow

CLASSIC = Variant("classic", "", Rules())
WINDOW = 1100, 780
COLOURS = ("red", "blue", "yellow", "green", "purple", "orange")
FAMILY = ("Ada", "", "Ben", "", "Mia", "")  # levels make their moves
FRAME_MS, STILL_MS = 40, 900
RATED_STEPS = (7, 9, 11, 9, 10, 9, 10, 11, 10, 11)


def wait(condition=lambda: True):
    loop, timer = QEventLoop(), QTimer()
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start(300)
    loop.exec()


def record_of(strategies, seed, moves=None):
    """A game between those strategies, with people in the named seats."""
    (result,) = play_match(strategies, games=1, seed=seed, opening=0).games
    game = Game.begin(CLASSIC, Position.parse(result.start))
    for text in result.moves[:moves]:
        game = game.apply(Move.parse(text))
    seats = {}
    for corner, colour, name, label in zip(result.seats, COLOURS, FAMILY, strategies, strict=False):
        strategy, _, step = label.partition(":step=")
        seats[corner] = Seat(
            colour,
            Holder.PERSON if name else Holder.STRATEGY,
            strategy,
            name,
            {"step": step} if step else {},
        )
    return Record(Tree.of(game), seats)


def save(window, name):
    wait()
    window.grab().save(str(FOLDER / f"{name}.png"))


def longest_path(window):
    position = window.models.session.state.game.position
    return max(position.legal_moves(), key=position.gain).path


def show_setup(window):
    window.pages.setup.counts[5].click()
    save(window, "setup")


def show_play(window):
    view, models = window.pages.board.board.view, window.models
    models.session.begin(record_of(["club"] * 6, seed=3, moves=48))
    wait()
    view.pressed.emit(longest_path(window)[0])
    view.hovered.emit(longest_path(window)[-1])
    save(window, "game")
    models.preferences.update(scheme="dark")
    models.session.begin(record_of(["club"] * 3, seed=2, moves=27))
    wait()
    for hole in longest_path(window)[:-1]:
        view.pressed.emit(hole)
    save(window, "path")
    models.preferences.update(scheme="light")


def show_chain(window):
    """The longest chain of a few games, played with two clicks and filmed frame by frame."""
    board, models = window.pages.board.board, window.models
    record = max(
        (record_of(["club"] * 6, seed, moves) for seed in range(4) for moves in range(60, 120, 12)),
        key=lambda record: max(map(record.game.position.gain, record.game.position.legal_moves())),
    )
    seats = {corner: seat.held_by(Holder.PERSON) for corner, seat in record.seats.items()}
    models.preferences.update(side_panel=False)
    window.resize(680, 680)
    models.session.begin(replace(record, seats=seats))
    path, frames = longest_path(window), []

    def film(milliseconds):
        frames.append((ImageQt.fromqpixmap(window.grab()).convert("RGB"), milliseconds))

    board.view.pressed.emit(path[0])
    board.view.hovered.emit(path[-1])
    wait()
    film(STILL_MS)
    board.view.pressed.emit(path[-1])
    hops = board.scene.findChild(Hops).findChild(QVariantAnimation)
    hops.pause()
    for milliseconds in range(0, hops.duration(), FRAME_MS):
        hops.setCurrentTime(milliseconds)
        film(FRAME_MS)
    hops.resume()
    wait(lambda: board.is_settled)
    film(2 * STILL_MS)
    save_film(frames, "chain")
    models.preferences.update(side_panel=True)
    window.resize(*WINDOW)


def save_film(frames, name):
    """With one palette for all frames, a GIF stores only what moves."""
    pictures, durations = zip(*frames, strict=True)
    both = Image.new("RGB", (pictures[0].width, 2 * pictures[0].height))
    both.paste(pictures[0])
    both.paste(pictures[-1], (0, pictures[0].height))
    palette = both.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    first.save(
        FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


def show_end(window):
    records = (record_of(["club"] * 6, seed) for seed in count())
    window.models.session.begin(next(r for r in records if r.game.winners == (2,)))
    save(window, "end")


def show_review(window):
    session, cursor, reviewer = window.models.session, window.models.cursor, window.models.reviewer
    session.begin(record_of(["club", "club"], seed=1))
    window.resize(1500, 820)
    window.pages.board.start_review()
    wait(lambda: reviewer.is_whole)
    worst = max(reviewer.judged[:40:2], key=lambda move: move.cost)
    cursor.look_at(worst.node)
    save(window, "review")
    window.resize(*WINDOW)


def show_course(window):
    window.pages.show_course("blocking")
    save(window, "course")


def show_person(window):
    for seed, step in enumerate(RATED_STEPS):
        record = replace(record_of(["level:step=10", f"level:step={step}"], seed), is_rated=True)
        Library().writer(record).save(record)
        rated = {record.id: rated_result(record, record.date)}
        window.models.listing.change_records(
            lambda records, rated=rated: replace(records, rated=records.rated | rated)
        )
    window.pages.show_people()
    wait(window.pages.people.names.count)
    save(window, "person")


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["QTCHECKERS_HOME"] = home
        application = start_application()
        window = MainWindow()
        window.models.preferences.update(sound=False, scheme="light")
        window.resize(*WINDOW)
        window.show()
        wait(lambda: window.models.plugins.is_complete)
        for draw in (draw_holes, draw_moves, draw_sealed):
            draw(window)
        shows = show_setup, show_play, show_chain, show_end, show_review, show_course, show_person
        for show in shows:
            show(window)
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
