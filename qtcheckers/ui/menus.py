"""The menu bar."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from ..core.errors import InputError
from ..core.game import check_rule_change
from ..formats.record import LEVELS
from .help import Manual, show_about
from .language import tr
from .menu_items import Key, MenuItems, add_choices
from .play import history
from .widgets import literal, message_box, tooltip

if TYPE_CHECKING:
    from .window import MainWindow


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._director = window, window.director
        self._preferences = window.preferences
        self._items = MenuItems(window.director, window.preferences)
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
        self._items.add(menu, tr("&New"), self._director.stop, Key.New)
        self._items.add(menu, tr("&Solitaire"), window.play_solitaire)
        self._items.add(menu, tr("&Open…"), files.ask_to_open, Key.Open)
        self._items.add_list(menu, tr("Open &Recent"), self._list_recent)
        menu.addSeparator()
        self._items.add_in_game(menu, tr("Sa&ve"), files.save, Key.Save)
        self._items.add_in_game(menu, tr("Save &As…"), files.save_as, Key.SaveAs, "Ctrl+Shift+S")
        self._items.add_in_game(menu, tr("Export for ChAmiChkrs…"), files.save_for_chamichkrs)
        self._items.add_in_game(
            menu, tr("Export &Picture…"), lambda: files.export_picture(window.stage.scene)
        )
        menu.addSeparator()
        self._items.add_in_game(menu, tr("&Copy Position"), files.copy_position, Key.Copy)
        self._items.add(menu, tr("Pas&te Position"), files.paste_position, Key.Paste)
        menu.addSeparator()
        self._items.add(menu, tr("P&lugins…"), window.show_plugins)
        quit_ = self._items.add(menu, tr("&Quit"), window.close, Key.Quit, "Ctrl+Q")
        quit_.setMenuRole(QAction.MenuRole.QuitRole)

    def _build_computer_plays(self, menu: QMenu) -> None:
        director = self._director
        self._seat_actions = [
            self._items.add(menu, "", partial(self._switch_seat, n), f"Ctrl+{n + 1}")
            for n in range(6)
        ]
        for action in self._seat_actions:
            action.setCheckable(True)
        self._items.add_list(menu, tr("&Strategy"), self._list_strategies, in_game=True)
        menu.addSeparator()
        self._pause = self._items.add_in_game(
            menu, tr("&Pause"), lambda: director.set_paused(not director.is_paused), "Ctrl+P"
        )
        self._pause.setCheckable(True)
        self._items.add_in_game(menu, tr("S&tep"), director.step, "Ctrl+.")

    def _build_move(self, menu: QMenu) -> None:
        window, director = self._window, self._director
        hint = self._items.add(menu, tr("&Hint"), window.adviser.hint, "Ctrl+T")
        self._items.enable_while(hint, lambda: director.record and not director.game.end)
        going_back = [
            self._items.add(menu, tr("&Undo"), partial(director.travel, history.undo), Key.Undo),
            self._items.add(
                menu, tr("Undo &One Move"), partial(director.travel, history.back), "Alt+Left"
            ),
        ]
        going_on = [
            self._items.add(menu, tr("&Redo"), partial(director.travel, history.redo), Key.Redo),
            self._items.add(
                menu, tr("Redo O&ne Move"), partial(director.travel, history.forward), "Alt+Right"
            ),
        ]
        for action in (
            *going_back,
            self._items.add(menu, tr("Re&play"), window.stage.replay, "Ctrl+R"),
        ):
            self._items.enable_while(action, lambda: director.record and director.game.previous)
        for action in going_on:
            self._items.enable_while(action, lambda: director.record and director.record.undone)
        menu.addSeparator()
        self._items.add_list(menu, tr("&Variant"), self._list_variants, in_game=True)
        self._items.add_list(menu, tr("&Level"), self._list_levels, in_game=True)
        ways = {"destination": tr("Click the Destination"), "path": tr("Draw the Path")}
        self._items.add_setting(menu, tr("&Way to Move"), "way_to_move", ways)
        menu.addSeparator()
        self._items.add_switch(menu, tr("&Coach"), "coach")
        self._items.add_in_game(menu, tr("&Analyse Game"), window.analysis.start, "Ctrl+E")

    def _build_view(self, menu: QMenu) -> None:
        window, looks = self._window, self._window.looks
        themes = {"wood": tr("Wood"), "plain": tr("Plain"), "chamichkrs": "ChAmiChkrs"}
        self._items.add_list(
            menu,
            tr("&Theme"),
            lambda sub: add_choices(sub, themes, looks.theme, looks.choose_theme),
        )
        schemes = {"system": tr("As the System"), "light": tr("Light"), "dark": tr("Dark")}
        self._items.add_setting(menu, tr("&Light or Dark"), "scheme", schemes)
        self._items.add_switch(menu, tr("&Colour-Blind Palette"), "colour_blind")
        self._items.add_switch(menu, tr("S&ymbols on Marbles"), "symbols")
        self._items.add_switch(menu, tr("&Reduced Motion"), "reduced_motion")
        self._items.add_switch(menu, tr("&Sound"), "sound")
        menu.addSeparator()
        self._items.add_in_game(
            menu, tr("Turn Clockwise"), partial(window.stage.turn_board, 1), "Ctrl+]"
        )
        self._items.add_in_game(
            menu, tr("Turn Anticlockwise"), partial(window.stage.turn_board, -1), "Ctrl+["
        )
        self._items.add_switch(menu, tr("&Follow the Human to Move"), "follow_human")
        self._items.add(menu, tr("F&ull Screen"), window.switch_full_screen, Key.FullScreen, "F11")
        menu.addSeparator()
        self._items.add_list(menu, tr("L&anguage"), self._list_languages)

    def _build_help(self, menu: QMenu) -> None:
        window = self._window
        self._items.add(menu, tr("&Learn to Play"), window.lesson.start)
        self._items.add(
            menu, tr("&Playing"), lambda: Manual("playing.md", window).show(), Key.HelpContents
        )
        self._items.add(menu, tr("&Rules and Variants"), lambda: Manual("rules.md", window).show())
        about = self._items.add(menu, tr("&About QtCheckers"), partial(show_about, window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_recent(self, menu: QMenu) -> None:
        for name in self._preferences.now.recent_files:
            self._items.add(menu, literal(name), partial(self._window.files.open, Path(name)))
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
        for name, action in add_choices(menu, names, game.variant.name, change).items():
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
        for name, action in add_choices(menu, names, current, change).items():
            action.setToolTip(tooltip(tr(offered[name].description)))
            action.setEnabled(bool(levelled))

    def _list_strategies(self, menu: QMenu) -> None:
        game, offered = self._director.game, self._window.plugins.catalog.strategies
        names = {
            n: n for n, e in offered.items() if e.plays(game.variant.name, len(game.position.order))
        }
        for corner, seat in self._director.seats.items():
            seat_menu = menu.addMenu(literal(self._window.looks.now.name_of(seat)))
            add_choices(seat_menu, names, seat.strategy, partial(self._set_strategy, corner))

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
        add_choices(menu, languages, self._preferences.now.language, change)

    def _set_strategy(self, corner: int, strategy: str) -> None:
        seat = self._director.seats[corner]
        if seat.strategy != strategy:
            self._director.change_seat(corner, replace(seat, strategy=strategy, options={}))

    def _switch_seat(self, index: int) -> None:
        corner, seat = list(self._director.seats.items())[index]
        self._director.change_seat(corner, replace(seat, computer=not seat.computer))

    def _refresh(self) -> None:
        self._items.refresh()
        seats, look = list(self._director.seats.values()), self._window.looks.now
        for index, action in enumerate(self._seat_actions):
            action.setVisible(index < len(seats))
        for action, seat in zip(self._seat_actions, seats, strict=False):
            colour = look.colour_name(seat.colour)
            action.setText(literal(f"{seat.name} ({colour})" if seat.name else colour))
            action.setChecked(seat.computer)
        self._pause.setChecked(self._director.is_paused)
