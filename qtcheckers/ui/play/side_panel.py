"""What stands beside the board: cards, the players, and the moves, review and messages."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy, QTabWidget, QToolButton, QWidget

from ...core.game import Game
from ...core.tree import MOST_NODES
from ..look.style import icon
from ..models import Models
from ..network.members import MemberList
from ..review.panel import ReviewPanel
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, holding, row, scaled_size, scrolling, tooltip
from .cards import Card, Cards
from .dialogs import GameDialogs
from .messages import Messages
from .moves_panel import MovesPanel
from .players import Players

FIRST, BACK, FORWARD, LAST = -MOST_NODES, -1, 1, MOST_NODES  # in moves
_ICONS = {FIRST: "first", BACK: "back", FORWARD: "next", LAST: "last"}
_LOWEST_TABS, _SHORT = 170, 680


class SidePanel(QWidget):
    """Owns those widgets. Folded, it shows only the cards that need an answer."""

    def __init__(self, models: Models, dialogs: GameDialogs) -> None:
        super().__init__()
        session, cursor, looks = models.session, models.cursor, models.looks
        self._session, self._cursor, self._looks = session, cursor, looks
        self._reviewer = models.reviewer
        self.cards, self.players = Cards(), Players(session, dialogs.edit_name)
        self.moves, self.messages = MovesPanel(session, cursor, looks), Messages(models.chat)
        self.review = ReviewPanel(session, cursor, models.reviewer, models.retry, looks)
        self.company = MemberList(session, looks, dialogs.invite)
        self.rules = button(tr("Rules"), dialogs.show_rules, "link")
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("Moves, review and messages"))
        self.steps = {
            moves: self._step(name, moves)
            for moves, name in (
                (FIRST, tr("First move")),
                (BACK, tr("Previous move")),
                (FORWARD, tr("Next move")),
                (LAST, tr("Last move")),
            )
        }
        self._lay_out()
        looks.changed.connect(self._tint_arrows)
        self.cards.appeared.connect(lambda: self._scroller.verticalScrollBar().setValue(0))

    def show_game(self, game: Game, cards: Sequence[Card], is_folded: bool) -> None:
        session, cursor = self._session, self._cursor
        is_bare = is_folded or bool(session.state.policy.goal)
        cards = [
            card
            for card in cards
            if card.choices or card.tone == "bad" or not is_folded or session.state.policy.goal
        ]
        self.cards.show_cards(cards)
        self.setVisible(bool(cards) or not is_bare)
        needs_room = bool(cards) or self.tabs.currentWidget() is self.review
        self.players.setVisible(
            not is_bare and not (needs_room and self.height() < scaled_size(_SHORT))
        )
        for part in (self.tabs, self._footer):
            part.setVisible(not is_bare)
        self.players.show_game(game, self._looks.now)
        self.review.refresh()
        has_guests = session.is_shared
        self.tabs.setTabVisible(self.tabs.indexOf(self.company), has_guests)
        self.tabs.setTabText(
            self.tabs.indexOf(self.messages), tr("Chat") if has_guests else tr("Messages")
        )
        self.messages.chat.setVisible(has_guests)
        for moves, widget in self.steps.items():
            is_trial = moves < 0 and cursor.game is not cursor.node.game
            widget.setEnabled(is_trial or cursor.neighbour(moves) != cursor.number)

    def _lay_out(self) -> None:
        for page, title in (
            (self.moves, tr("Moves")),
            (self.review, tr("Review")),
            (self.messages, tr("Messages")),
            (self.company, tr("Table")),
        ):
            self.tabs.addTab(page, title)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.setMinimumHeight(_LOWEST_TABS)
        body = column(self.cards, self.players, self.tabs, STRETCH)
        body.setStretchFactor(self.tabs, 1)
        self._scroller = scrolling(holding(body))
        # Outside all that grows and shrinks, so the arrows never move from under the pointer.
        arrows = row(*self.steps.values(), STRETCH, self.rules)
        arrows.setSpacing(3)
        self._footer = holding(arrows)
        layout = column(self._scroller, self._footer)
        layout.setContentsMargins(0, 8, 8, 8)
        self.setLayout(layout)
        self._tint_arrows()

    def _step(self, name: str, moves: int) -> QToolButton:
        widget = QToolButton()
        widget.setMinimumSize(38, 30)
        widget.setToolTip(tooltip(name))
        widget.setAccessibleName(name)
        widget.clicked.connect(lambda: self._cursor.step(moves))
        return widget

    def _tint_arrows(self) -> None:
        for moves, widget in self.steps.items():
            widget.setIcon(icon(_ICONS[moves]))
