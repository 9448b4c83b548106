"""The window's pages, and the ways from one to another."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from ..core.position import CLASSIC
from ..core.rules import Variant
from ..formats.notices import Notice
from ..formats.record import Holder, Record, Seat
from ..formats.setup import Setup
from ..library.course import Chapter, chapters
from ..session.link import Link
from ..table import commands
from .library.files import Files
from .models import Models
from .network.drafts import Drafts
from .network.invite_dialog import InviteDialog
from .network.join_dialog import JoinDialog
from .play.panel import BoardPanel
from .setup.panel import SetupPanel
from .support.language import tr
from .support.widgets import message_box
from .words.phrases import confirmation_text

if TYPE_CHECKING:  # each is imported when it is first shown, so that the window starts sooner
    from .learn.course_page import CoursePage
    from .library.games_page import GamesPage
    from .library.people_page import PeoplePage
    from .review.editor import PositionEditor

Page = TypeVar("Page", bound=QWidget)
_CLASSIC = Variant("classic", "", CLASSIC)


class Pages(QStackedWidget):
    """Owns the pages. The Game Board shows just while there is a game in hand."""

    def __init__(self, models: Models, files: Files, setup: Setup) -> None:
        super().__init__()
        self._models, self._files = models, files
        self._topic = ""  # of the course, to which Stop leads back
        self.setup = self._added(
            SetupPanel(setup, models.plugins, models.looks, models.preferences, models.listing)
        )
        self.board = self._added(BoardPanel(models))
        Drafts(self.setup, models.session, models.plugins)
        self._connect()
        self._show_table()
        if models.session.is_open:
            self._show_board()

    @cached_property
    def games(self) -> "GamesPage":
        from .library.games_page import GamesPage

        page = GamesPage(self._models.listing, self._files, self._models.looks, self.show_setup)
        page.review_wanted.connect(self.board.start_review)
        return self._added(page)

    @cached_property
    def people(self) -> "PeoplePage":
        from .library.people_page import PeoplePage
        from .library.person import Ways
        from .library.renaming import RenamingButtons

        models = self._models
        renaming = RenamingButtons(models.listing, models.preferences, self.setup)
        ways = Ways(self._show_stored_game, models.scores.start_rated, self.show_course)
        return self._added(
            PeoplePage(models.listing, models.looks, ways, renaming, self._names, self.show_setup)
        )

    @cached_property
    def course(self) -> "CoursePage":
        from .learn.course_page import CoursePage

        return self._added(CoursePage(self._models, self._names, self.show_setup))

    @cached_property
    def editor(self) -> "PositionEditor":
        from .review.editor import PositionEditor

        page = PositionEditor(
            self._models.plugins, self._models.looks, self._models.speech, self.show_setup
        )
        page.chosen.connect(self._begin_edited)
        return self._added(page)

    def take_focus(self) -> None:
        (self.board.board.view if self._models.session.is_open else self.setup.play).setFocus()

    def show_setup(self) -> None:
        self._leave_for(self.setup)
        self.take_focus()

    def show_games(self) -> None:
        self._leave_for(self.games)

    def show_people(self) -> None:
        self._leave_for(self.people)

    def show_course(self, topic: str = "") -> None:
        self._leave_for(self.course)
        self.course.show_topic(topic)
        self._models.listing.refresh()

    def show_puzzles(self) -> None:
        self.show_course("puzzles")

    def edit_position(self) -> None:
        session = self._models.session
        shown = (session.state.record, self._models.cursor.game) if session.is_open else None
        self._leave_for(self.editor)
        self.editor.start_from(shown)

    def play_solitaire(self) -> None:
        self._begin_at_once(1, self.setup.setup.seats[0].name)

    def ask_to_join(self) -> None:
        JoinDialog(
            self._models.session, self._models.network, next(iter(self._names()), ""), self
        ).open()

    def show_plugins(self) -> None:
        from .plugins.dialog import PluginsDialog

        models = self._models
        dialog = self.findChild(PluginsDialog) or PluginsDialog(
            models.plugins, models.preferences, models.workers, self
        )
        dialog.show()

    def say(self, text: str) -> None:
        if self._models.session.is_open:
            self.board.narrator.refuse(text)
        elif self.currentWidget() is self.setup:
            self.setup.notify(tr(text))
        else:
            message_box(self, tr(text)).open()

    def tell(self, notice: Notice) -> None:
        self.say(tr(notice.trouble, **vars(notice)))

    def _connect(self) -> None:
        models, setup = self._models, self.setup
        models.session.opened.connect(self._show_board)
        models.session.updated.connect(self._follow)
        models.session.company_updated.connect(self._show_table)
        models.session.confirmation_needed.connect(self._confirm)
        models.plugins.loaded.connect(self._focus_play)
        models.practice.chapter_ended.connect(self._go_past)
        models.practice.task_changed.connect(self._note_topic)
        self.board.side.review.reports.chapter_wanted.connect(self.show_course)
        models.practice.ran_out.connect(self.show_puzzles)
        for failed in (models.session.connection_failed, models.network.failed):
            failed.connect(self._report_table)
        models.session.refused.connect(self._report_refusal)
        models.keeper.failure_changed.connect(self._report_saving)
        models.keeper.noticed.connect(self.tell)
        models.listing.failed.connect(self.say)
        models.scores.owed.connect(self._resume)
        setup.rated_requested.connect(models.scores.start_rated)
        self._files.said.connect(self.board.narrator.show)
        setup.play_requested.connect(self._play)
        setup.unfinished.chosen.connect(self._files.resume)
        setup.shown.connect(self._warm_up)
        ways: dict[QPushButton, Callable[[], object]] = {
            setup.learn: self.show_course,
            setup.games: self.show_games,
            setup.people: self.show_people,
            setup.join: self.ask_to_join,
        }
        for widget, way in ways.items():
            widget.clicked.connect(lambda _=False, way=way: way())

    def _added(self, page: Page) -> Page:
        self.addWidget(page)
        return page

    def _leave_for(self, page: QWidget) -> None:
        self._topic = ""
        self._models.session.leave()
        self.setCurrentWidget(page)

    def _show_board(self, _: object = None) -> None:
        self._topic = ""
        self.setCurrentWidget(self.board)
        self.take_focus()

    def _follow(self) -> None:
        if not self._models.session.is_open and self.currentWidget() is self.board:
            if self._topic:
                self.show_course(self._topic)
            else:
                self.show_setup()
                self._models.listing.refresh()

    def _note_topic(self) -> None:
        if task := self._models.practice.current:
            self._topic = task.chapter.name if task.chapter else "puzzles"

    def _names(self) -> list[str]:
        """Those that Setup has for people at this screen."""
        seats = self.setup.setup.seats
        return [seat.name for seat in seats if seat.name and seat.holder is Holder.PERSON]

    def _play(self, record: Record) -> None:
        if self.setup.setup.has_guests or self._models.session.is_hosting:
            self._models.network.host(record, *self.setup.terms.hosting.chosen)
        else:
            self._models.session.begin(record)

    def _go_past(self, chapter: Chapter) -> None:
        """To the next chapter. After the last one, Club is waiting."""
        if later := chapters()[chapters().index(chapter) + 1 :]:
            self.show_course(later[0].name)
        else:
            self._begin_at_once(2, self._models.practice.name)

    def _begin_at_once(self, count: int, name: str) -> None:
        """With Club in any other seat."""
        first, *others = self.setup.setup.seats
        rivals = [Seat(seat.colour, Holder.STRATEGY, "club") for seat in others]
        setup = Setup(count, (Seat(first.colour, name=name), *rivals))
        self._models.session.begin(setup.begin(_CLASSIC, Random()))

    def _begin_edited(self, record: Record, analyses: bool) -> None:
        self._models.session.begin(record)
        if analyses:
            self.board.start_review()

    def _warm_up(self) -> None:
        """Gets the computers ready while people are still choosing."""
        setup, plugins = self.setup.setup, self._models.plugins
        seats = (seat for seat in setup.seats[: setup.count] if seat.computer)
        if not self._models.session.is_open:
            entries = (plugins.stand_in(seat, setup.variant, setup.colour_count) for seat in seats)
            self._models.thinkers.warm_up(filter(None, entries))

    def _focus_play(self) -> None:
        if self.currentWidget() is self.setup and self.window().focusWidget() in (
            None,
            self.setup.learn,
        ):
            self.setup.play.setFocus()

    def _resume(self, path: Path) -> None:
        self._files.resume(path)

    def _show_stored_game(self, game_id: str, move: int) -> None:
        for entry in self._models.listing.entries:
            if entry.summary and entry.summary.id == game_id:
                replay = partial(self.board.board.replay_move, move) if move else lambda: None
                self._files.resume(entry.path, replay, waits=True)
                return

    def _report_table(self, reason: str) -> None:
        dialogs = *self.findChildren(JoinDialog), *self.findChildren(InviteDialog)
        if not any(dialog.isVisible() for dialog in dialogs):
            self.say(reason)

    def _report_refusal(self, reason: str) -> None:
        if not self._models.session.is_open:
            self.say(reason)

    def _show_table(self) -> None:
        self.setup.show_table(self._models.session.is_hosting)

    def _report_saving(self) -> None:
        """The board has a card for it. Setup says so too, for a game that was left."""
        self.setup.show_saving_failure(self._models.keeper.failure)

    def _confirm(self, command: commands.Command, link: Link) -> None:
        question, caption = confirmation_text(command, link.state.record, self._models.looks.now)
        box, session, game = message_box(self, question), self._models.session, link.view.game
        box.setIcon(box.Icon.Question)
        yes = box.addButton(caption, box.ButtonRole.AcceptRole)
        yes.clicked.connect(lambda: session.confirm(command, link, game))
        box.setDefaultButton(box.addButton(box.StandardButton.Cancel))
        box.open()
