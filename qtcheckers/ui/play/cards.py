"""Cards, which say something and offer choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from ..look.dragons import Dragon, Mood
from ..support.widgets import STRETCH, button, column, elided, label, row, scaled_size, styled

Choice = tuple[str, Callable[[], object]]
_WIDTH, _ENDING_WIDTH, _BUTTON_PADDING = 215, 370, 34  # for buttons, in the narrowest window
_LONGEST_NAME = 20


@dataclass(frozen=True)
class Line:
    """About one player. With an action, its text is a link."""

    name: str
    text: str
    action: Callable[[], object] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Card:
    """What one card shows. Its first choice is the likeliest."""

    title: str
    text: str = ""
    choices: Sequence[Choice] = field(default=(), compare=False)
    tone: Literal["notice", "good", "bad", "ending"] = "notice"
    code: str = ""  # to be read out or copied
    dragons: Sequence[tuple[QColor, bool]] = ()  # the winners' colours, and who is a computer
    takes_focus: bool = False
    links: Sequence[Choice] = field(default=(), compare=False)  # lesser choices
    lines: Sequence[Line] = ()

    @property
    def captions(self) -> list[str]:
        return [caption for caption, _ in (*self.choices, *self.links)]


class CardView(QFrame):
    """Shows one card."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        is_ending = card.tone == "ending"
        self.title = label(
            card.title,
            scale=(1.3 if len(card.title) > 30 else 1.7) if is_ending else 1.1,
            bold=True,
            wrap=True,
        )
        roles = ["main", *[""] * (len(card.choices) - 1)][: len(card.choices)] + ["link"] * len(
            card.links
        )
        self.buttons: list[QPushButton] = [
            button(caption, partial(self._choose, index), role)
            for index, (caption, role) in enumerate(zip(card.captions, roles, strict=True))
        ]
        texts = [self.title]
        if card.code:
            texts.append(label(card.code.replace("/", "/\u200b"), scale=1.15, bold=True, wrap=True))
            texts[-1].setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        texts += (label(paragraph, wrap=True) for paragraph in card.text.split("\n\n") if paragraph)
        layout = column(*texts)
        if card.dragons:
            layout.insertLayout(0, row(STRETCH, *map(_celebrating, card.dragons[:4]), STRETCH))
        self.replays: list[QPushButton] = []
        if card.lines:
            layout.addLayout(row(STRETCH, self._grid_of(card.lines), STRETCH))
        if is_ending:
            layout.setContentsMargins(16, 10, 16, 8)
            for text in texts:
                text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        widest = scaled_size(_ENDING_WIDTH if is_ending else _WIDTH)
        for buttons in (self.buttons[: len(card.choices)], self.buttons[len(card.choices) :]):
            for line in _lines_of(buttons, widest):
                layout.addLayout(row(*line))
        layout.setSpacing(6)
        self.setLayout(layout)
        self.setAccessibleName(card.title)
        styled(self, card.tone)

    def _grid_of(self, lines: Sequence[Line]) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(12)
        for number, line in enumerate(lines):
            grid.addWidget(label(elided(line.name, _LONGEST_NAME), bold=True), number, 0)
            if line.action:
                self.replays.append(button(f"▶ {line.text}", line.action, "jump"))
            grid.addWidget(
                self.replays[-1] if line.action else label(line.text, role="quiet"), number, 1
            )
        return grid

    def _choose(self, index: int) -> None:
        (*self.card.choices, *self.card.links)[index][1]()


def _lines_of(buttons: Sequence[QPushButton], widest: int) -> list[list[QPushButton]]:
    """They share a line as far as they fit."""
    lines: list[list[QPushButton]] = []
    for widget in buttons:
        widget.setAutoDefault(True)
        if lines and sum(map(_width, (*lines[-1], widget))) < widest:
            lines[-1].append(widget)
        else:
            lines.append([widget])
    return lines


def _width(widget: QPushButton) -> int:
    return widget.fontMetrics().horizontalAdvance(widget.text()) + _BUTTON_PADDING


def _celebrating(winner: tuple[QColor, bool]) -> Dragon:
    dragon = Dragon(52)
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
