"""Set QTCHECKERS_SEEDS to try more than three seeds."""

import os
from random import Random

import pytest

from qtcheckers import Move
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.library.games import Library
from qtcheckers.referee import commands
from qtcheckers.ui.game import computers
from support import lines_of, new_game, played, record_of
from table import pause

MENU_ITEMS = [
    *(("Move", title) for title in ("Undo", "Redo", "Undo One", "Hint", "Replay", "Analyse")),
    *(("Move", title) for title in ("First move", "Previous move", "Next move", "Back to")),
    *(("Move", "Variant", name) for name in ("Super", "No jumping back")),
    *(("Move", "Level", number) for number in "125"),
    *(("Computer Plays", title) for title in ("Red", "Green", "Pause", "Step", "Move Now")),
    *(("View", title) for title in ("Turn Clockwise", "Symbols")),
]


class Monkey:
    """Owns every line that was ever played and not deleted, by the game's id."""

    def __init__(self, table, random, file):
        self.table, self.random, self.file = table, random, file
        self.lines, self._seen = {}, None
        table.session.changed.connect(self._note)

    def act(self):
        table, panel = self.table, self.table.panel
        if not table.session.sitting:
            players = self.random.choice([2, 6])
            table.begin(new_game(players=players), [1, 2, 3, 4, 5], "casual")
        play_on, promote, delete = panel.moves.edits
        actions = [
            *[lambda: table.action(*self.random.choice(MENU_ITEMS)).trigger()] * 16,
            *[self._click, lambda: table.session.submit(commands.Pause(False))] * 5,
            *[lambda: table.session.look_at(self.random.choice([*table.state.tree.nodes]))] * 2,
            *(button.click for button in (play_on, promote, panel.moves.restore, panel.back)),
            lambda: self._delete(delete),
            lambda: panel.moves.comment.insertPlainText("Hm."),
            lambda: table.window.files.open(self.file),
            lambda: [button.click() for button in list(table.offers.values())[:1]],
            self.random.choice([panel.controls.stop.click, self._resume]),
        ]
        self.random.choice(actions)()

    def _click(self):
        move = self.random.choice(self.table.session.node.game.position.legal_moves())
        self.table.click(*self.random.choice([move.path[:1], move.path[:1] + move.path[-1:]]))

    def _delete(self, button):
        before = self.table.state
        button.click()
        deleted = lines_of(before.tree) - lines_of(self.table.state.tree)
        self.lines.get(before.record.id, set()).difference_update(deleted)

    def _resume(self):
        if entries := Library().entries():
            self.table.window.files.resume(self.random.choice(entries).path)

    def _note(self):
        session = self.table.session
        if session.sitting and session.state.tree not in (self._seen, session.sitting.record.tree):
            self._seen = session.state.tree
            self.lines.setdefault(session.state.record.id, set()).update(lines_of(self._seen))
            self.lines[session.state.record.id].discard(())

    def assert_the_library_has_every_move(self):
        self.table.models.autosave.save().wait()
        for game_id, lines in self.lines.items():
            path = Library().folder / f"{game_id}.qtc"
            assert not lines or lines <= lines_of(open_game(path).tree)


@pytest.mark.parametrize("seed", range(int(os.environ.get("QTCHECKERS_SEEDS", 3))))
def test_random_actions_lose_no_move_play_no_stale_answer_and_keep_the_scene_true(
    open_table, tmp_path, monkeypatch, seed
):
    def noting(request, *rest):
        answer = choose(request, *rest)
        answers[id(answer[0])] = answer[0], request.game
        return answer

    def checking(command):
        before = table.session.sitting and table.state
        is_accepted = submit(command)
        if is_accepted and id(getattr(command, "move", None)) in answers:
            assert answers[id(command.move)][1] is before.game
            assert before.request.seat.computer
            checked.append(command.move)
        return is_accepted

    answers, checked, choose = {}, list[Move](), computers._choose
    monkeypatch.setattr(computers, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(computers, "_choose", noting)
    table = open_table(thinking_seconds=0.05, coach=seed % 2 == 1)
    submit = table.session.submit
    monkeypatch.setattr(table.session, "submit", checking)
    table.begin(computers=[0], strategy="master")
    table.settle()
    save_game(record_of(played(new_game(players=3), 9), computer=True), tmp_path / "other.qtc")
    monkey = Monkey(table, Random(seed), tmp_path / "other.qtc")
    for _ in range(200):
        monkey.act()
        pause(monkey.random.choice([0, 1, 5, 40]))
        monkey.assert_the_library_has_every_move()
        if table.board.is_settled and not table.board.picker.path:
            table.assert_scene_shows_the_cursor()
    assert len(checked) > 1
