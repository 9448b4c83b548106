"""The menu bar."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from ...formats.settings import SPEEDS, TEXT_SIZES
from ...table import commands
from ..library.files import Files
from ..models import Models
from ..pages import Pages
from ..play import side_panel
from ..play.controls import pause_switch
from ..support.language import tr
from ..support.widgets import literal
from .help import Manual, show_about
from .helps import HelpMenu
from .items import Key, MenuItems, add_choices
from .seats import SeatMenus

_LANGUAGES = {
    "en": "English",
    "de": "Deutsch (maschinell übersetzt)",
    "zh_CN": "简体中文（模型翻译）",
}


class MenuBar(QMenuBar):
    """Owns the menus. Which items are enabled follows from the state."""

    def __init__(self, models: Models, pages: Pages, files: Files) -> None:
        super().__init__()
        self._models, self._pages, self._files = models, pages, files
        self._session, self._cursor = models.session, models.cursor
        self._items = MenuItems(models.session, models.preferences)
        self._build_game(self.addMenu(tr("&Game")))
        self._build_computer_plays(self.addMenu(tr("&Computer Plays")))
        self._build_move(self.addMenu(tr("&Move")))
        self._build_study(self.addMenu(tr("&Study")))
        self._build_view(self.addMenu(tr("&View")))
        self._build_help(self.addMenu(tr("&Help")))
        for signal in (
            models.cursor.shown_changed,
            models.session.company_updated,
            models.looks.changed,
            models.preferences.edited,
        ):
            signal.connect(self._refresh)
        self._refresh()

    def _build_game(self, menu: QMenu) -> None:
        items, pages, files, dialogs = (
            self._items,
            self._pages,
            self._files,
            self._pages.board.dialogs,
        )
        items.add(menu, tr("&New"), pages.show_setup, Key.New)
        items.add(menu, tr("&Solitaire"), pages.play_solitaire)
        items.add(menu, tr("&Join…"), pages.ask_to_join, "Ctrl+J")
        self._invite = items.add(menu, tr("&Invite Guests…"), dialogs.invite)
        close = partial(self._session.submit_to_table, commands.Close())
        self._close = items.add(menu, tr("&Close Table…"), close)
        menu.addSeparator()
        may_change = partial(self._session.allows, commands.SetRules())
        items.add_list(menu, tr("&Variant"), lambda sub: self._seats.list_variants(sub), may_change)
        items.add_command(
            menu, tr("Resign"), lambda: commands.Resign(self._session.next_person or 0)
        )
        menu.addSeparator()
        items.add(menu, tr("&Open…"), files.ask_to_open, Key.Open)
        items.add_list(menu, tr("Open &Recent"), self._list_recent)
        items.add_in_game(menu, tr("Sav&e"), files.save, Key.Save)
        items.add_in_game(menu, tr("Save &As…"), files.save_as, Key.SaveAs, "Ctrl+Shift+S")
        items.add_in_game(menu, tr("Export for ChAmiChkrs…"), files.save_for_chamichkrs)
        items.add_in_game(
            menu, tr("Export &Picture…"), lambda: files.export_picture(pages.board.board.scene)
        )
        menu.addSeparator()
        items.add(menu, tr("&Games"), pages.show_games, "Ctrl+G")
        items.add(menu, tr("People"), pages.show_people)
        items.add(menu, tr("P&lugins…"), pages.show_plugins)
        quit_ = items.add(menu, tr("&Quit"), lambda: self.window().close(), Key.Quit, "Ctrl+Q")
        quit_.setMenuRole(QAction.MenuRole.QuitRole)

    def _build_computer_plays(self, menu: QMenu) -> None:
        models, items, session = self._models, self._items, self._session
        seats = self._seats = SeatMenus(session, models.plugins, models.looks, items, menu)
        items.add_list(menu, tr("&Level"), seats.list_levels, seats.may_change_levels)
        items.add_list(menu, tr("&Strategy"), seats.list_strategies, seats.may_change_levels)
        menu.addSeparator()
        items.add_in_game(menu, tr("Move &Now"), models.computers.driver.move_now, "Ctrl+M")
        self._pause = items.add_command(
            menu, tr("&Pause"), partial(pause_switch, session), "Ctrl+P"
        )
        self._pause.setCheckable(True)
        items.add_command(menu, tr("S&tep"), commands.Step, "Ctrl+.")
        items.add_setting(menu, tr("Speed"), "speed", {speed: f"{speed:g}×" for speed in SPEEDS})

    def _build_move(self, menu: QMenu) -> None:
        items, cursor, advice = self._items, self._cursor, self._models.advice
        items.add_command(menu, tr("&Undo"), cursor.undo, Key.Undo)
        items.add_command(menu, tr("&Redo"), cursor.redo, Key.Redo)
        items.add_command(menu, tr("Undo &One Move"), partial(cursor.undo, True), "Alt+Left")
        items.add_command(menu, tr("Redo O&ne Move"), partial(cursor.redo, True), "Alt+Right")
        replay = self._pages.board.board.replay
        items.add_in_game(
            menu, tr("Re&play"), replay, "Ctrl+R", when=lambda: cursor.game.move_count
        )
        menu.addSeparator()
        for text, by_level, key in (
            (tr("&Hint"), False, "Ctrl+T"),
            (tr("Hint from the Level"), True, "Ctrl+Shift+T"),
        ):
            hint = partial(advice.give_hint, by_level)
            items.add_in_game(menu, text, hint, key, when=lambda: advice.can_hint)
        menu.addSeparator()
        models = self._models
        self._help = HelpMenu(self._session, models.preferences, models.looks, items, menu)

    def _build_study(self, menu: QMenu) -> None:
        items, cursor, pages, files = self._items, self._cursor, self._pages, self._files
        review = pages.board.start_review
        items.add_in_game(
            menu,
            tr("&Review"),
            review,
            "Ctrl+E",
            when=lambda: self._session.view.allows_hints,
        )
        items.add(menu, tr("Pu&zzles"), pages.show_puzzles)
        menu.addSeparator()
        for text, look, key in (
            (tr("First move"), partial(cursor.step, side_panel.FIRST), "Ctrl+Home"),
            (tr("Previous move"), partial(cursor.step, side_panel.BACK), "Ctrl+Left"),
            (tr("Next move"), partial(cursor.step, side_panel.FORWARD), "Ctrl+Right"),
            (tr("Back to the game"), partial(cursor.look_at, None), "Ctrl+End"),
        ):
            items.add_in_game(menu, text, look, key)
        menu.addSeparator()
        self._edit = items.add(menu, tr("E&dit Position"), pages.edit_position)
        items.add_in_game(
            menu, tr("&Copy Position"), files.copy_position, Key.Copy, when=self._may_analyse
        )
        plugins = self._models.plugins
        items.add(
            menu,
            tr("Pas&te Position"),
            lambda: files.paste_position(plugins.catalog.variants.values()),
            Key.Paste,
        )

    def _build_view(self, menu: QMenu) -> None:
        items, looks, board = self._items, self._models.looks, self._pages.board.board
        themes = {"wood": tr("Wood"), "plain": tr("Plain"), "chamichkrs": "ChAmiChkrs"}
        items.add_list(
            menu,
            tr("&Theme"),
            lambda sub: add_choices(sub, themes, looks.theme, looks.choose_theme),
        )
        schemes = {"system": tr("As the System"), "light": tr("Light"), "dark": tr("Dark")}
        items.add_setting(menu, tr("&Light or Dark"), "scheme", schemes)
        sizes = dict(
            zip(TEXT_SIZES, (tr("As the System"), tr("Large"), tr("Largest")), strict=True)
        )
        items.add_setting(menu, tr("Te&xt Size"), "text_size", sizes)
        items.add_switch(menu, tr("&Colour-Blind Palette"), "colour_blind")
        items.add_switch(menu, tr("S&ymbols on Marbles"), "symbols")
        items.add_switch(menu, tr("Hole &Numbers"), "hole_numbers")
        items.add_switch(menu, tr("Computer's Score and &Plan"), "show_thinking")
        items.add_switch(menu, tr("&Reduced Motion"), "reduced_motion")
        items.add_switch(menu, tr("&Sound"), "sound")
        menu.addSeparator()
        items.add_in_game(menu, tr("Turn Clockwise"), partial(board.turn_board, 1), "Ctrl+]")
        items.add_in_game(menu, tr("Turn Anticlockwise"), partial(board.turn_board, -1), "Ctrl+[")
        items.add_switch(menu, tr("Side Pan&el"), "side_panel").setShortcut("F9")
        items.add_switch(menu, tr("&Follow the Human to Move"), "follow_human")
        items.add(menu, tr("F&ull Screen"), self._switch_full_screen, Key.FullScreen, "F11")
        menu.addSeparator()
        items.add_setting(
            menu, tr("L&anguage"), "language", {"system": tr("As the System")} | _LANGUAGES
        )

    def _build_help(self, menu: QMenu) -> None:
        items = self._items
        items.add(menu, tr("&Learn to Play"), lambda: self._pages.show_course())
        items.add(
            menu,
            tr("&Playing"),
            lambda: Manual("playing.md", self.window()).show(),
            Key.HelpContents,
        )
        items.add(menu, tr("&Rules and Variants"), lambda: Manual("rules.md", self.window()).show())
        about = items.add(menu, tr("&About QtCheckers"), lambda: show_about(self.window()))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_recent(self, menu: QMenu) -> None:
        for name in self._models.preferences.now.recent_files:
            self._items.add(menu, literal(name), partial(self._files.open, Path(name)))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _may_invite(self) -> bool:
        session = self._session
        if session.shared or not session.is_open:
            return bool(session.shared)
        return not (session.state.policy.goal or session.state.policy.is_strict)

    def _may_analyse(self) -> bool:
        return self._session.view.allows_hints or bool(self._session.state.policy.goal)

    def _switch_full_screen(self) -> None:
        self.window().setWindowState(self.window().windowState() ^ Qt.WindowState.WindowFullScreen)

    def _refresh(self) -> None:
        self._items.refresh()
        self._seats.refresh()
        self._help.refresh()
        self._pause.setChecked(self._session.is_open and not pause_switch(self._session).is_paused)
        self._edit.setEnabled(not self._session.is_open or self._may_analyse())
        self._invite.setEnabled(self._may_invite())
        self._close.setVisible(self._session.is_hosting)
