"""The Game Board panel: the indicator, the star and Stop, with the players and the cards beside."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QInputDialog, QSizePolicy, QTabWidget, QWidget

from ...core.game import Game
from ...core.move import Move
from ...players.local import legal_line
from ...table import commands
from ..board.marks import Arrow, Mark
from ..board.presenter import BoardPresenter
from ..learn.cards import coach_card, exercise_card, retry_card
from ..models import Models
from ..network.company import CompanyPanel
from ..network.invite_dialog import InviteDialog
from ..review.panel import ReviewPanel
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, holding, literal, message_box, row, scrolling
from ..words import phrases
from ..words.names import Names, variant_name
from .cards import Card, Cards
from .controls import Controls
from .end_card import end_card
from .indicator import Indicator, activity
from .messages import Messages
from .moves_panel import MovesPanel
from .narrator import Narrator
from .notices import Dialogs, Notices
from .players import Players

_NARROWEST_SIDE, _WIDEST_SIDE = 290, 480
_LOWEST_TABS = 190
_PLANNED_MOVES = 3


class BoardPanel(QWidget):
    """Owns the widgets. `refresh` sets them all from the models, whichever has changed."""

    def __init__(self, models: Models) -> None:
        super().__init__()
        self._models = models
        session, looks = self._session, self._looks = models.session, models.looks
        cursor = self._cursor = models.cursor
        self.board = BoardPresenter(session, cursor, looks, models.preferences, self)
        self.narrator = Narrator(models, self.board)
        self.indicator = Indicator()
        self.players = Players(session)
        self.cards = Cards()
        self.controls = Controls(
            session, cursor, models.computers.driver, models.advice, models.preferences
        )
        self.moves, self.messages = MovesPanel(session, cursor, looks), Messages()
        self.review = ReviewPanel(session, cursor, models.reviewer, models.retry, looks)
        self.company = CompanyPanel(session, looks)
        self.rules = button("", self._show_rules, "link")
        self.back = button(tr("Back to the game"), self._go_back, "main")
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("Moves, review and messages"))
        self._dialogs = Dialogs(self.ask_to_invite, self._ask_to_sit, self._show_details)
        self._lay_out()
        self._connect()
        self.narrator.begin()
        self.refresh()

    def start_review(self) -> None:
        self._models.reviewer.open()
        self.tabs.setCurrentWidget(self.review)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The board is round, so what a wide window has to spare goes to the sides."""
        spare = self.width() - (self.height() - 90) - 40
        is_wide = spare >= 2 * _NARROWEST_SIDE + 40
        width = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, spare // 2 if is_wide else spare))
        self._left.setFixedWidth(width)
        self._right.setFixedWidth(width)
        if is_wide != (self.tabs.indexOf(self.review) < 0):
            if is_wide:
                if self.tabs.currentWidget() is self.review:
                    self.tabs.setCurrentWidget(self.moves)
                self._review_holder.addWidget(self.review)
                self.review.show()
                self._left_column.insertWidget(0, self.players)
            else:
                self.tabs.insertTab(1, self.review, tr("Review"))
                self._right_column.insertWidget(1, self.players)
        self._left.setVisible(is_wide)
        self.refresh()

    def refresh(self) -> None:
        models, session = self._models, self._session
        self.moves.refresh(models.reviewer.mistakes)
        game = self.board.shown
        if not session.is_open or not game:
            self.cards.show_cards([])
            return
        self._show_turn()
        self.players.show_game(game, self._looks.now)
        cards = list(filter(None, self._cards()))
        self.cards.show_cards(cards)
        self.controls.refresh()
        self.review.refresh()
        is_exercise = bool(session.state.policy.goal)
        is_short = self.height() < 700
        needs_room = any(card.dragons for card in cards) or self.tabs.currentWidget() is self.review
        self.players.setVisible(
            not is_exercise and not (is_short and needs_room and self._left.isHidden())
        )
        self.tabs.setVisible(not is_exercise)
        self._review_frame.setVisible(not is_exercise)
        self._left_column.setStretchFactor(self._review_frame, int(models.reviewer.is_open))
        self.tabs.setTabVisible(self.tabs.indexOf(self.company), bool(session.invitation))
        self.messages.chat.setVisible(bool(session.invitation))
        self.tabs.setTabText(
            self.tabs.indexOf(self.messages), tr("Chat") if session.invitation else tr("Messages")
        )
        self.back.setVisible(not self._cursor.is_at_head)
        self.rules.setVisible(self._cursor.is_at_head)
        self.rules.setText(literal(self._terms()))

    def _lay_out(self) -> None:
        for page, title in (
            (self.moves, tr("Moves")),
            (self.review, tr("Review")),
            (self.messages, tr("Messages")),
            (self.company, tr("Table")),
        ):
            self.tabs.addTab(page, title)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.tabs.setMinimumHeight(_LOWEST_TABS)
        self._review_holder = column()
        self._review_frame = holding(self._review_holder, "panel", 2)
        self._left_column = column(self._review_frame, STRETCH)
        self._right_column = column(self.cards, self.players, self.tabs, STRETCH)
        self._right_column.setStretchFactor(self.tabs, 1)
        self._left = holding(self._left_column)
        self._right = scrolling(holding(self._right_column))
        self._left.hide()
        top = row(self.indicator, self.rules, self.back)
        top.setStretch(0, 1)
        middle = column(top, self.board.view, self.controls)
        middle.setSpacing(2)
        middle.setStretch(1, 1)
        layout = row(self._left, middle, self._right)
        layout.setStretch(1, 1)
        layout.setContentsMargins(10, 6, 10, 8)
        self.setLayout(layout)

    def _connect(self) -> None:
        models = self._models
        for model in (
            models.advice,
            models.reviewer,
            models.scores,
            models.autosave,
            models.plugins,
        ):
            model.changed.connect(self.refresh)
        for signal in (
            models.session.changed,
            models.looks.changed,
            models.preferences.changed,
            self.board.shown_changed,
            self.tabs.currentChanged,
        ):
            signal.connect(self.refresh)
        for signal in (
            models.computers.changed,
            self.board.picker.selected,
            self.review.pointed,
        ):
            signal.connect(self._show_turn)
        models.session.said.connect(self._show_chat)
        self.narrator.said.connect(self.messages.add)
        self.narrator.began.connect(self._begin)
        self.narrator.alarmed.connect(self.indicator.show_alarm)
        self.messages.typed.connect(lambda text: models.session.submit(commands.Say(text)))
        self.moves.list.pointed_at.connect(self._preview)
        self.cards.appeared.connect(self._announce)
        self.cards.lost_focus.connect(self.board.view.setFocus)
        self.controls.hint.clicked.connect(lambda: self.board.view.setFocus())

    def _begin(self) -> None:
        self.messages.log.clear()
        self.tabs.setCurrentWidget(self.moves)

    def _cards(self) -> Iterator[Card | None]:
        models, session, cursor, look = self._models, self._session, self._cursor, self._looks.now
        state, is_settled = session.state, self.board.is_settled
        if cursor.is_asking:
            yield Card(
                tr("Take back the later moves?"),
                tr("You were looking at an earlier position. The game has gone on since."),
                [
                    (tr("Play on from this move"), partial(cursor.answer, True)),
                    (tr("Keep it as a side line"), partial(cursor.answer, False)),
                ],
            )
        if cause := models.autosave.failure:
            yield Card(tr("This game isn't saved yet"), cause, tone="bad")
        yield from Notices(session, models.plugins, look, self._dialogs).cards()
        yield coach_card(models.advice)
        yield exercise_card(models.practice, state.verdict, is_settled)
        yield retry_card(models.retry, Names(state.record, look))
        is_end = state.game.end and cursor.is_at_head and not state.policy.goal
        if is_end and is_settled and not (models.reviewer.is_open and self.height() < 700):
            yield end_card(session, models.scores, look, self.start_review)

    def _show_turn(self) -> None:
        models, session, game = self._models, self._session, self.board.shown
        if not (session.is_open and game):
            return
        is_open = not session.people_here or (
            models.preferences.now.show_thinking and session.view.allows_hints
        )
        driver = models.computers.driver
        share, thought = models.thinkers.compiled_share, driver.thought
        doing = activity(session, self._cursor, game, driver, share is not None, is_open)
        self.indicator.show_turn(session, game, self._looks.now, doing)
        self.indicator.show_compiling(share)
        self.controls.move_now.setEnabled(driver.is_thinking)
        arrows: list[Arrow] = []
        if self.board.is_settled:
            shown = models.advice.hint, models.practice.arrow, models.retry.arrow
            arrows = [Arrow(move.path) for move in shown if move] or self.review.arrows()
            if thought and is_open and self._cursor.is_at_head and not arrows:
                plan = legal_line(game.position, thought.line[:_PLANNED_MOVES])
                arrows = [Arrow(move.path, width=1.6) for move in plan]
        self.board.scene.draw_arrows(Mark.ADVICE, arrows)

    def _terms(self) -> str:
        session, state = self._session, self._session.state
        remarks = [tr("rated")] * state.record.is_rated
        if session.invitation:
            remarks.append(tr("hints on") if session.view.allows_hints else tr("hints off"))
        return " · ".join(
            [tr("Rules: {variant}", variant=variant_name(state.game.variant.name)), *remarks]
        )

    def _preview(self, game: Game | None) -> None:
        if game and game.previous and isinstance(game.event, Move):
            self.board.scene.draw_path(
                Mark.POINTED_AT, game.event.path, game.previous.position.owner
            )
        else:
            self.board.scene.draw_path(Mark.POINTED_AT, ())

    def _go_back(self) -> None:
        self._cursor.look_at(None)
        self.board.view.setFocus()

    def _announce(self, card: Card) -> None:
        self._models.speech.say(" ".join(filter(None, (card.title, card.code, card.text))))
        self._right.verticalScrollBar().setValue(0)

    def _show_chat(self, name: str, text: str) -> None:
        self.narrator.say(f"{name or tr('Someone')}: {text}")
        self.tabs.setCurrentWidget(self.messages)

    def ask_to_invite(self) -> None:
        models, names = self._models, Names(self._session.state.record, self._looks.now)
        InviteDialog(self._session, models.network, models.preferences, names, self).open()

    def _ask_to_sit(self, corner: int) -> None:
        """The first seat gets the name that was given on joining."""
        session, company = self._session, self._session.company
        if not any(seen.is_yours for seen in session.view.seats):
            session.sit(next(m.name for m in company.members if m.number in company.yours), corner)
            return
        dialog = QInputDialog(self)
        dialog.setWindowTitle(tr("Take a seat"))
        dialog.setLabelText(tr("Your name"))
        dialog.textValueSelected.connect(partial(session.sit, corner=corner))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _show_details(self, cause: str) -> None:
        message_box(self, cause, self._models.computers.driver.fault_details or cause).open()

    def _show_rules(self) -> None:
        game = self._session.state.game
        sentences = (f"•  {sentence}" for sentence in phrases.rules_text(game.position))
        title = tr("Rules: {variant}", variant=variant_name(game.variant.name))
        box = message_box(self, "\n\n".join([title, "\n".join(sentences)]))
        box.setIcon(box.Icon.NoIcon)
        box.open()
