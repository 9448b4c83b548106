"""The menu bar."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from ..core.errors import InputError
from ..core.game import check_rule_change
from ..formats.record import LEVELS
from .help import Manual, show_about
from .language import tr
from .play import history
from .widgets import literal, message_box, tooltip

if TYPE_CHECKING:
    from .window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._director, self._preferences = (
            window,
            window.director,
            window.preferences,
        )
        self._conditions: list[tuple[QAction, Callable[[], object]]] = []
        bar = window.menuBar()
        self._build_game(bar.addMenu(tr("&Game")))
        self._build_computer_plays(bar.addMenu(tr("&Computer Plays")))
        self._build_move(bar.addMenu(tr("&Move")))
        self._build_view(bar.addMenu(tr("&View")))
        self._build_help(bar.addMenu(tr("&Help")))
        self._director.changed.connect(self._refresh)
        window.looks.changed.connect(self._refresh)
        self._refresh()

    def _build_game(self, menu: QMenu) -> None:
        window, files = self._window, self._window.files
        self._add(menu, tr("&New"), self._director.stop, Key.New)
        self._add(menu, tr("&Solitaire"), window.play_solitaire)
        self._add(menu, tr("&Open…"), files.ask_to_open, Key.Open)
        self._add_list(menu, tr("Open &Recent"), self._list_recent)
        menu.addSeparator()
        self._add_in_game(menu, tr("Sa&ve"), files.save, Key.Save)
        self._add_in_game(menu, tr("Save &As…"), files.save_as, Key.SaveAs, "Ctrl+Shift+S")
        self._add_in_game(menu, tr("Export for ChAmiChkrs…"), files.save_for_chamichkrs)
        self._add_in_game(
            menu, tr("Export &Picture…"), lambda: files.export_picture(window.stage.scene)
        )
        menu.addSeparator()
        self._add_in_game(menu, tr("&Copy Position"), files.copy_position, Key.Copy)
        self._add(menu, tr("Pas&te Position"), files.paste_position, Key.Paste)
        menu.addSeparator()
        self._add(menu, tr("P&lugins…"), window.show_plugins)
        quit_ = self._add(menu, tr("&Quit"), window.close, Key.Quit, "Ctrl+Q")
        quit_.setMenuRole(QAction.MenuRole.QuitRole)

    def _build_computer_plays(self, menu: QMenu) -> None:
        director = self._director
        self._seat_actions = [
            self._add(menu, "", partial(self._switch_seat, n), f"Ctrl+{n + 1}") for n in range(6)
        ]
        for action in self._seat_actions:
            action.setCheckable(True)
        self._add_list(menu, tr("&Strategy"), self._list_strategies, in_game=True)
        menu.addSeparator()
        self._pause = self._add_in_game(
            menu, tr("&Pause"), lambda: director.set_paused(not director.is_paused), "Ctrl+P"
        )
        self._pause.setCheckable(True)
        self._add_in_game(menu, tr("S&tep"), director.step, "Ctrl+.")

    def _build_move(self, menu: QMenu) -> None:
        window, director = self._window, self._director
        hint = self._add(menu, tr("&Hint"), window.adviser.hint, "Ctrl+T")
        self._conditions.append((hint, lambda: director.record and not director.game.end))
        going_back = [
            self._add(menu, tr("&Undo"), partial(director.travel, history.undo), Key.Undo),
            self._add(
                menu, tr("Undo &One Move"), partial(director.travel, history.back), "Alt+Left"
            ),
        ]
        going_on = [
            self._add(menu, tr("&Redo"), partial(director.travel, history.redo), Key.Redo),
            self._add(
                menu, tr("Redo O&ne Move"), partial(director.travel, history.forward), "Alt+Right"
            ),
        ]
        for action in (*going_back, self._add(menu, tr("Re&play"), window.stage.replay, "Ctrl+R")):
            self._conditions.append((action, lambda: director.record and director.game.previous))
        for action in going_on:
            self._conditions.append((action, lambda: director.record and director.record.undone))
        menu.addSeparator()
        self._add_list(menu, tr("&Variant"), self._list_variants, in_game=True)
        self._add_list(menu, tr("&Level"), self._list_levels, in_game=True)
        ways = {"destination": tr("Click the Destination"), "path": tr("Draw the Path")}
        self._add_setting(menu, tr("&Way to Move"), "way_to_move", ways)
        menu.addSeparator()
        self._add_switch(menu, tr("&Coach"), "coach")
        self._add_in_game(menu, tr("&Analyse Game"), window.analysis.start, "Ctrl+E")

    def _build_view(self, menu: QMenu) -> None:
        window, looks = self._window, self._window.looks
        themes = {"wood": tr("Wood"), "plain": tr("Plain"), "chamichkrs": "ChAmiChkrs"}
        self._add_list(
            menu, tr("&Theme"), lambda sub: _choices(sub, themes, looks.theme, looks.choose_theme)
        )
        schemes = {"system": tr("As the System"), "light": tr("Light"), "dark": tr("Dark")}
        self._add_setting(menu, tr("&Light or Dark"), "scheme", schemes)
        self._add_switch(menu, tr("&Colour-Blind Palette"), "colour_blind")
        self._add_switch(menu, tr("S&ymbols on Marbles"), "symbols")
        self._add_switch(menu, tr("&Reduced Motion"), "reduced_motion")
        self._add_switch(menu, tr("&Sound"), "sound")
        menu.addSeparator()
        self._add_in_game(menu, tr("Turn Clockwise"), partial(window.stage.turn_board, 1), "Ctrl+]")
        self._add_in_game(
            menu, tr("Turn Anticlockwise"), partial(window.stage.turn_board, -1), "Ctrl+["
        )
        self._add_switch(menu, tr("&Follow the Human to Move"), "follow_human")
        self._add(menu, tr("F&ull Screen"), window.switch_full_screen, Key.FullScreen, "F11")
        menu.addSeparator()
        self._add_list(menu, tr("L&anguage"), self._list_languages)

    def _build_help(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, tr("&Learn to Play"), window.lesson.start)
        self._add(
            menu, tr("&Playing"), lambda: Manual("playing.md", window).show(), Key.HelpContents
        )
        self._add(menu, tr("&Rules and Variants"), lambda: Manual("rules.md", window).show())
        about = self._add(menu, tr("&About QtCheckers"), partial(show_about, window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_recent(self, menu: QMenu) -> None:
        for name in self._preferences.now.recent_files:
            self._add(menu, literal(name), partial(self._window.files.open, Path(name)))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _list_variants(self, menu: QMenu) -> None:
        game, offered = self._director.game, self._window.plugins.catalog.variants
        variants = {game.variant.name: game.variant} | offered

        def change(name: str) -> None:
            now = self._director.game.variant
            if (name, variants[name].rules) != (now.name, now.rules):
                self._director.play(variants[name])

        names = {name: name for name in [*offered, game.variant.name]}
        for name, action in _choices(menu, names, game.variant.name, change).items():
            action.setToolTip(tooltip(tr(variants[name].description)))
            try:
                check_rule_change(game.position, variants[name].rules)
            except InputError as error:
                action.setText(literal(f"{name} ({tr(str(error))})"))
                action.setEnabled(False)

    def _list_levels(self, menu: QMenu) -> None:
        offered, seats = self._window.plugins.catalog.strategies, self._director.seats
        levelled = {corner: seat for corner, seat in seats.items() if seat.strategy in LEVELS}
        playing = {seat.strategy for seat in levelled.values() if seat.computer}
        levels = playing or {seat.strategy for seat in levelled.values()}

        def change(level: str) -> None:
            for corner in levelled:
                self._set_strategy(corner, level)

        names = {name: f"{n}  {name}" for n, name in enumerate(LEVELS, 1) if name in offered}
        current = next(iter(levels)) if len(levels) == 1 else ""
        for name, action in _choices(menu, names, current, change).items():
            action.setToolTip(tooltip(tr(offered[name].description)))
            action.setEnabled(bool(levelled))

    def _list_strategies(self, menu: QMenu) -> None:
        game, offered = self._director.game, self._window.plugins.catalog.strategies
        names = {
            n: n for n, e in offered.items() if e.plays(game.variant.name, len(game.position.order))
        }
        for corner, seat in self._director.seats.items():
            seat_menu = menu.addMenu(literal(self._window.looks.now.name_of(seat)))
            _choices(seat_menu, names, seat.strategy, partial(self._set_strategy, corner))

    def _list_languages(self, menu: QMenu) -> None:
        def change(language: str) -> None:
            self._preferences.update(language=language)
            box = message_box(
                self._window, tr("The language changes when you next start QtCheckers.")
            )
            box.setIcon(box.Icon.Information)
            box.open()

        languages = {
            "system": tr("As the System"),
            "en": "English",
            "de": "Deutsch (maschinell übersetzt)",
            "zh_CN": "简体中文（模型翻译）",
        }
        _choices(menu, languages, self._preferences.now.language, change)

    def _set_strategy(self, corner: int, strategy: str) -> None:
        seat = self._director.seats[corner]
        if seat.strategy != strategy:
            self._director.change_seat(corner, replace(seat, strategy=strategy, options={}))

    def _switch_seat(self, index: int) -> None:
        corner, seat = list(self._director.seats.items())[index]
        self._director.change_seat(corner, replace(seat, computer=not seat.computer))

    def _refresh(self) -> None:
        for action, condition in self._conditions:
            action.setEnabled(bool(condition()))
        seats, look = list(self._director.seats.values()), self._window.looks.now
        for index, action in enumerate(self._seat_actions):
            action.setVisible(index < len(seats))
        for action, seat in zip(self._seat_actions, seats, strict=False):
            colour = look.colour_name(seat.colour)
            action.setText(literal(f"{seat.name} ({colour})" if seat.name else colour))
            action.setChecked(seat.computer)
        self._pause.setChecked(self._director.is_paused)

    def _add(self, menu: QMenu, text: str, act: Callable[[], object], *keys: Key | str) -> QAction:
        """Takes the first of `keys` that means something on this platform."""
        action = menu.addAction(text)
        action.triggered.connect(lambda: act())
        bindings = (
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
            for key in keys
        )
        action.setShortcuts(next(filter(None, bindings), []))
        return action

    def _add_in_game(
        self, menu: QMenu, text: str, act: Callable[[], object], *keys: Key | str
    ) -> QAction:
        action = self._add(menu, text, act, *keys)
        self._conditions.append((action, lambda: self._director.record))
        return action

    def _add_list(
        self, menu: QMenu, text: str, fill: Callable[[QMenu], object], *, in_game: bool = False
    ) -> None:
        """A submenu that is filled each time it opens."""
        submenu = menu.addMenu(text)
        submenu.setToolTipsVisible(True)

        def refill() -> None:
            submenu.clear()
            fill(submenu)

        submenu.aboutToShow.connect(refill)
        if in_game:
            self._conditions.append((submenu.menuAction(), lambda: self._director.record))

    def _add_setting(self, menu: QMenu, text: str, key: str, names: Mapping[str, str]) -> None:
        def fill(submenu: QMenu) -> None:
            current = getattr(self._preferences.now, key)
            _choices(
                submenu, names, current, lambda value: self._preferences.update(**{key: value})
            )

        self._add_list(menu, text, fill)

    def _add_switch(self, menu: QMenu, text: str, key: str) -> None:
        action = menu.addAction(text)
        action.setCheckable(True)
        action.setChecked(getattr(self._preferences.now, key))
        action.toggled.connect(lambda is_on: self._preferences.update(**{key: is_on}))


def _choices(
    menu: QMenu, names: Mapping[str, str], current: str, choose: Callable[[str], object]
) -> dict[str, QAction]:
    group = menu.findChild(QActionGroup, options=Qt.FindChildOption.FindDirectChildrenOnly)
    group = group or QActionGroup(menu)
    actions = {value: menu.addAction(literal(name)) for value, name in names.items()}
    for value, action in actions.items():
        group.addAction(action)
        action.setCheckable(True)
        action.setChecked(value == current)
        action.triggered.connect(lambda _=False, value=value: choose(value))
    return actions
