"""Cards beside the board, which say something and offer choices without covering the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from ..look.dragons import Dragon, Mood
from ..support.widgets import STRETCH, button, column, label, row, styled

Choice = tuple[str, Callable[[], object]]
_HALF_WIDTH = 108  # a button whose text is wider gets a row of its own


@dataclass(frozen=True)
class Card:
    """What one card shows. Its first choice is the likeliest."""

    title: str
    text: str = ""
    choices: Sequence[Choice] = field(default=(), compare=False)
    tone: Literal["notice", "good", "bad"] = "notice"
    code: str = ""  # to be read out or copied
    dragons: Sequence[tuple[QColor, bool]] = ()  # the winners' colours, and who is a computer
    takes_focus: bool = False

    @property
    def captions(self) -> list[str]:
        return [caption for caption, _ in self.choices]


class CardView(QFrame):
    """Shows one card."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.title = label(card.title, scale=1.35 if card.dragons else 1.1, bold=True, wrap=True)
        self.buttons: list[QPushButton] = [
            button(caption, partial(self._choose, index), "" if index else "main")
            for index, caption in enumerate(card.captions)
        ]
        layout = column(self.title)
        if card.dragons:
            self.title.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            layout.insertLayout(0, row(STRETCH, *map(_celebrating, card.dragons[:4]), STRETCH))
        if card.code:
            code = label(card.code.replace("/", "/\u200b"), scale=1.15, bold=True, wrap=True)
            code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            layout.addWidget(code)
        if card.text:
            layout.addWidget(label(card.text, wrap=True))
        layout.addLayout(self._button_grid())
        layout.setSpacing(5)
        self.setLayout(layout)
        self.setAccessibleName(card.title)
        styled(self, card.tone)

    def _button_grid(self) -> QGridLayout:
        grid, cell = QGridLayout(), 0
        is_narrow = [
            b.fontMetrics().horizontalAdvance(b.text()) < _HALF_WIDTH for b in self.buttons
        ]
        for index, widget in enumerate(self.buttons):
            shares_row = cell % 2 or all([*is_narrow, False][index : index + 2])
            grid.addWidget(widget, cell // 2, cell % 2, 1, 1 if shares_row else 2)
            widget.setAutoDefault(True)
            cell += 1 if shares_row else 2
        return grid

    def _choose(self, index: int) -> None:
        self.card.choices[index][1]()


def _celebrating(winner: tuple[QColor, bool]) -> Dragon:
    dragon = Dragon(56)
    dragon.show_pose(*winner, Mood.WIN)
    return dragon


class Cards(QWidget):
    """Owns a view for each card that applies."""

    appeared = Signal(object)  # a Card
    lost_focus = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.views: list[CardView] = []
        self._layout = column()
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._layout)

    def show_cards(self, cards: Sequence[Card]) -> None:
        """A card that stays keeps its view, and so the keyboard's focus."""
        unused, self.views, fresh = self.views, [], []
        for index, card in enumerate(cards):
            view = next(
                (v for v in unused if (v.card, v.card.captions) == (card, card.captions)), None
            )
            if view:
                unused.remove(view)
                view.card = card
            else:
                view = CardView(card)
                self._layout.insertWidget(index, view)
                view.show()
                fresh.append(view)
            self.views.append(view)
        for view in unused:
            if any(widget.hasFocus() for widget in view.buttons):
                self.lost_focus.emit()
            self._layout.removeWidget(view)
            view.hide()
            view.deleteLater()
        self.setVisible(bool(cards))
        for view in fresh:
            if view.card.takes_focus and view.buttons:
                view.buttons[0].setFocus()
            self.appeared.emit(view.card)
