"""Set QTCHECKERS_SEEDS to try more than three seeds."""

import os
from random import Random

import pytest

from qtcheckers.formats.games import open_game, save_game
from qtcheckers.library.games import Library
from qtcheckers.session import computers
from qtcheckers.table import commands
from qtcheckers.table import computers as driving
from support import lines_of, new_game, played, record_of
from window import pause

MENU_ITEMS = [
    *(("Move", title) for title in ("Undo", "Redo", "Undo One", "Hint", "Replay")),
    *(
        ("Study", title)
        for title in ("Review", "First move", "Previous move", "Next move", "Back to")
    ),
    *(("Game", "Variant", name) for name in ("Super", "Classic")),
    *(("Computer Plays", "Level", number) for number in "125"),
    *(("Computer Plays", title) for title in ("Red", "Green", "Pause", "Step", "Move Now")),
    *(("View", title) for title in ("Turn Clockwise", "Symbols")),
]


class Monkey:
    """Owns every line that was ever played and not deleted, by the game's writer."""

    def __init__(self, table, random, file):
        self.table, self.random, self.file = table, random, file
        self.lines, self._seen = {}, None
        table.session.opened.connect(self._begin)
        table.session.updated.connect(self._note)

    def act(self):
        table, panel = self.table, self.table.panel
        if not table.session.is_open:
            players = self.random.choice([2, 6])
            table.begin(new_game(players=players), [1, 2, 3, 4, 5], "casual")
        play_on, promote, delete = (
            panel.side.moves.play_on,
            panel.side.moves.promote,
            panel.side.moves.delete,
        )
        actions = [
            *[lambda: table.action(*self.random.choice(MENU_ITEMS)).trigger()] * 16,
            *[self._click, lambda: table.session.submit(commands.Pause(False))] * 5,
            *[lambda: table.cursor.look_at(self.random.choice([*table.state.tree.nodes]))] * 2,
            *(button.click for button in (play_on, promote, panel.side.moves.restore, panel.back)),
            lambda: self._delete(delete),
            lambda: panel.side.moves.comment.insertPlainText("Hm."),
            lambda: table.window.files.open(self.file),
            lambda: [button.click() for button in list(table.offers.values())[:1]],
            self.random.choice([panel.stop.click, self._resume]),
        ]
        self.random.choice(actions)()

    def _click(self):
        move = self.random.choice(self.table.cursor.game.position.legal_moves())
        self.table.click(*self.random.choice([move.path[:1], move.path[:1] + move.path[-1:]]))

    def _delete(self, button):
        before = self.table.state
        button.click()
        deleted = lines_of(before.tree) - lines_of(self.table.state.tree)
        for lines in self.lines.values():
            lines.difference_update(deleted)

    def _resume(self):
        if entries := Library().entries():
            self.table.window.files.resume(self.random.choice(entries).path)

    def _begin(self, file):
        self._seen = self.table.state.tree

    def _note(self):
        session = self.table.session
        if session.is_open and session.state.tree is not self._seen:
            self._seen = session.state.tree
            writer = self.table.models.autosave.writer
            self.lines.setdefault(writer, set()).update(lines_of(self._seen) - {()})

    def assert_the_library_has_every_move(self):
        self.table.models.autosave.save().wait()
        for writer, lines in self.lines.items():
            assert not lines or lines <= lines_of(open_game(writer.path).tree)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(int(os.environ.get("QTCHECKERS_SEEDS", 3))))
def test_random_actions_lose_no_move_play_no_stale_answer_and_keep_the_scene_true(
    open_table, tmp_path, monkeypatch, seed
):
    def noting(request, *rest):
        play = answer(request, *rest)
        answers[id(play)] = play, request.game
        return play

    def checking(command):
        before = table.state
        table.session.submit(command)
        if id(command) in answers and table.state.game is not before.game:
            assert answers[id(command)][1] is before.game
            assert before.request.seat.computer
            checked.append(command)

    answers, checked, answer = {}, [], driving.answer
    monkeypatch.setattr(computers, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(driving, "answer", noting)
    table = open_table(thinking_seconds=0.05, coach=seed % 2 == 1)
    monkeypatch.setattr(table.models.computers.driver, "_send", checking)
    table.begin(computers=[0], strategy="master")
    table.settle()
    save_game(record_of(played(new_game(players=3), 9), computers=range(6)), tmp_path / "other.qtc")
    monkey = Monkey(table, Random(seed), tmp_path / "other.qtc")
    for _ in range(200):
        monkey.act()
        pause(monkey.random.choice([0, 1, 5, 40]))
        monkey.assert_the_library_has_every_move()
        if table.board.is_settled and not table.board.picker.path:
            table.assert_scene_shows_the_cursor()
    assert len(checked) > 1
