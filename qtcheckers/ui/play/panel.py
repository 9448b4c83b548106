"""The Game Board panel: the indicator, the star and Stop, with a side panel that folds away."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QToolButton, QWidget

from ...core.game import Game
from ...core.move import Move
from ...players.local import legal_line
from ...session.practice import HelpStage
from ...table.record import ChatLine
from ..board.lines import LinePlayer
from ..board.marks import Arrow, Mark
from ..board.presenter import BoardPresenter
from ..learn.cards import task_card
from ..look.style import icon
from ..models import Models
from ..review.cards import coach_card, retry_card
from ..review.mistakes import mistake_arrows
from ..support.language import tr
from ..support.widgets import button, holding, row, scaled_size, styled, tooltip
from ..words.company import chat_text
from ..words.names import Names
from ..words.results import first_end
from .banner import Banner
from .cards import Card, Cards
from .confetti import Confetti
from .controls import Controls
from .dialogs import GameDialogs
from .end_card import WaysOn, end_card
from .indicator import Indicator, activity
from .narrator import Narrator
from .notices import Notices
from .side_panel import SidePanel
from .stage import Corners, Stage

_NARROWEST_SIDE, _WIDEST_SIDE = 262, 400
_PLANNED_MOVES = 3


class BoardPanel(QWidget):
    """Owns the widgets. `refresh` sets them all from the models, whichever has changed."""

    def __init__(self, models: Models) -> None:
        super().__init__()
        self._models, self._looks = models, models.looks
        session, cursor = self._session, self._cursor = models.session, models.cursor
        self._dismissed: Game | None = None  # the end whose card was put away
        self.board = BoardPresenter(session, cursor, models.looks, models.preferences, self)
        self.lines = LinePlayer(cursor, self.board)
        self.narrator = Narrator(models, self.board)
        self.dialogs = GameDialogs(models, self)
        self.indicator, self.banner, self.ending = Indicator(), Banner(), Cards()
        driver = models.computers.driver
        self.controls = Controls(
            session,
            cursor,
            driver,
            models.advice,
            models.preferences,
            self.board.picker.end_move,
            self.narrator.refuse,
        )
        self.stop = button(tr("Stop"), session.leave)
        self.back = button(tr("Back to the game"), self._go_back, "main")
        self.fold = styled(QToolButton(), "link")
        self.side = SidePanel(models, self.dialogs)
        corners = Corners(
            self.indicator, holding(row(self.back, self.fold)), self.stop, self.controls
        )
        self.stage = Stage(self.board.view, corners, self.banner, self.ending)
        self.confetti = Confetti(self.stage)
        self._lay_out()
        self._connect()
        self.narrator.begin()
        self.refresh()

    def start_review(self) -> None:
        self._models.preferences.update(side_panel=True)
        self._models.reviewer.open()
        self.side.tabs.setCurrentWidget(self.side.review)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        models, game = self._models, self.board.shown
        self.side.moves.refresh(models.reviewer.mistakes, models.reviewer.is_open)
        if not (self._session.is_open and game):
            for cards in (self.side.cards, self.ending):
                cards.show_cards([])
            return
        is_folded = not models.preferences.now.side_panel
        self.side.show_game(game, list(filter(None, self._cards())), is_folded)
        self.ending.show_cards(list(self._end_card()))
        self._show_turn()
        self.controls.refresh()
        self.back.setVisible(not (self._cursor.is_at_head or self._session.state.policy.goal))
        self.fold.setVisible(not self._session.state.policy.goal)
        self._show_fold(is_folded)
        self._instruct()
        self._place_side(is_folded and not self._session.state.policy.goal)

    def _lay_out(self) -> None:
        self.confetti.stackUnder(self.ending)
        for part in (self.stage, self.side):
            part.setParent(self)

    def _place_side(self, is_folded: bool) -> None:
        """Folded, it floats with its cards, so that none of them moves the board."""
        width = min(scaled_size(_WIDEST_SIDE), max(scaled_size(_NARROWEST_SIDE), self.width() // 4))
        left, top, height = self.width() - width, 0, self.height()
        if is_folded:
            top = self.fold.height() + 8
            height = min(self.side.cards.heightForWidth(width - 8) + 20, height - 2 * top)
        self.stage.setGeometry(0, 0, self.width() if is_folded else left, self.height())
        self.side.setGeometry(left, top, width, height)

    def _connect(self) -> None:
        models, side = self._models, self.side
        for signal in (
            *(models.cursor.shown_changed, models.advice.advised, models.reviewer.progressed),
            *(models.scores.counted, models.plugins.loaded, models.preferences.edited),
            *(models.keeper.failure_changed, models.network.invitation_changed),
            models.practice.task_changed,
            models.retry.began,
        ):
            signal.connect(self.refresh)
        for drawn in (models.looks.changed, self.board.shown_changed, side.tabs.currentChanged):
            drawn.connect(self.refresh)
        models.practice.analysis_wanted.connect(self.start_review)
        models.computers.thought.connect(self._show_turn)
        side.review.switched.connect(self.refresh)
        side.review.line_wanted.connect(self.lines.play)
        models.practice.went_wrong.connect(self.lines.play)
        models.chat.said.connect(self._show_chat)
        self.narrator.said.connect(side.messages.add)
        self.narrator.began.connect(self._begin)
        self.narrator.shown.connect(self.banner.tell)
        self.narrator.ended.connect(self.banner.forget)
        self.board.picker.changed.connect(self._instruct)
        self.board.arrived.connect(self._celebrate)
        self.board.ticked.connect(side.players.show_clocks)
        side.moves.list.pointed_at.connect(self._preview)
        for cards in (side.cards, self.ending):
            cards.appeared.connect(self._announce)
            cards.lost_focus.connect(self.board.view.setFocus)
        for widget in (self.controls.hint, self.controls.done):
            widget.clicked.connect(lambda: self.board.view.setFocus())
        self.ending.appeared.connect(lambda: self.stage.arrange())
        self.fold.clicked.connect(self._switch_fold)

    def _begin(self) -> None:
        self.side.messages.log.clear()
        if self._session.is_shared:
            for line in self._models.chat.told:
                self.side.messages.add(chat_text(line))
        self.side.tabs.setCurrentWidget(self.side.moves)
        self.banner.forget()
        self.confetti.hide()

    def _cards(self) -> Iterator[Card | None]:
        models, session, cursor, look = self._models, self._session, self._cursor, self._looks.now
        names = Names(session.state.record, look)
        if cursor.is_asking:
            yield Card(
                tr("Take back the later moves?"),
                tr("You were looking at an earlier position. The game has gone on since."),
                [
                    (tr("Play on from this move"), partial(cursor.answer, True)),
                    (tr("Keep it as a side line"), partial(cursor.answer, False)),
                ],
            )
        if cause := models.keeper.failure:
            yield Card(tr("Not everything is saved yet"), cause, tone="bad")
        yield from Notices(models, self.dialogs).cards()
        yield coach_card(models.advice, names)
        is_shown = self.board.is_settled or cursor.is_showing_a_line
        yield task_card(models.practice, session.state, names, is_shown)
        yield retry_card(models.retry, models.reviewer.is_whole, names)

    def _end_card(self) -> Iterator[Card]:
        models, state = self._models, self._session.state
        is_on_show = (
            self._cursor.is_at_head and self.board.is_settled and not models.reviewer.is_open
        )
        if not is_on_show:
            self._dismissed = None
        elif state.game.end and not state.policy.goal and state.game is not self._dismissed:
            names = self.dialogs.ask_for_names
            ways = WaysOn(self.start_review, self.board.replay_move, names, self._dismiss_end)
            yield end_card(self._session, models.scores, self._looks.now, ways)

    def _dismiss_end(self) -> None:
        self._dismissed = self._session.state.game
        self.refresh()

    def _celebrate(self, game: Game) -> None:
        seats, look = self._session.state.record.seats, self._looks.now
        if (
            game.end
            and game.winners
            and game is first_end(game)
            and not self._models.preferences.now.reduced_motion
        ):
            colours = [look.colour(seats[corner].colour) for corner in game.winners]
            self.confetti.throw(colours, over=self.board.view)

    def _show_turn(self) -> None:
        models, session, game = self._models, self._session, self.board.shown
        if not (session.is_open and game):
            return
        wants_to_see = models.preferences.now.show_thinking and session.view.allows_hints
        is_open = wants_to_see or not session.people_here
        driver, share = models.computers.driver, models.thinkers.compiled_share
        doing = activity(session, self._cursor, game, driver, share is not None, is_open)
        self.indicator.show_turn(session, game, self._looks.now, doing)
        self.indicator.show_compiling(share)
        self.controls.move_now.setEnabled(driver.is_thinking)
        arrows: list[Arrow] = []
        if self.board.is_settled:
            hints = models.advice.hint, models.practice.shown(HelpStage.MOVE)
            arrows = [Arrow(move.path, style="hint") for move in hints if move]
            if (mistake := models.retry.current) and not models.retry.guess:
                arrows = mistake_arrows(mistake, models.retry.is_shown)
            arrows = arrows or self.side.review.arrows()
            if driver.thought and is_open and self._cursor.is_at_head and not arrows:
                plan = legal_line(game.position, driver.thought.line[:_PLANNED_MOVES])
                arrows = [Arrow(move.path, width=1.6) for move in plan]
        self.board.scene.draw_arrows(Mark.ADVICE, arrows)
        wanted = models.practice.shown(HelpStage.MARBLE) if self.board.is_settled else None
        self.board.scene.ring(Mark.ADVICE, [wanted.origin] if wanted else [])

    def _show_fold(self, is_folded: bool) -> None:
        name = tr("Show the side panel") if is_folded else tr("Fold the side panel away")
        self.fold.setIcon(icon("unfold" if is_folded else "fold"))
        self.fold.setAccessibleName(name)
        self.fold.setToolTip(tooltip(name))

    def _switch_fold(self) -> None:
        preferences = self._models.preferences
        preferences.update(side_panel=not preferences.now.side_panel)

    def _instruct(self) -> None:
        draft = self.board.picker.draft
        self.controls.done.setVisible(bool(draft and draft.can_end))
        self.banner.instruct(self.narrator.instruction())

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

    def _show_chat(self, line: ChatLine) -> None:
        if self._session.is_shared:
            self.narrator.show(chat_text(line))
            self.side.tabs.setCurrentWidget(self.side.messages)
