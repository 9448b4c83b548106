"""A card beside the board that says something and offers choices, without covering the game."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QPushButton

from ..widgets import announce, button, column, label

Choice = tuple[str, Callable[[], object]]
_MOST_CHOICES = 4


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.topic = ""
        self.title, self.text = label(scale=1.2, bold=True, wrap=True), label(wrap=True)
        self.buttons = [self._new_button(index) for index in range(_MOST_CHOICES)]
        self._choices: Sequence[Choice] = ()
        self.setObjectName("banner")
        self.setStyleSheet(
            "#banner { border: 2px solid #4d8df0; border-radius: 8px;"
            " background: rgba(77, 141, 240, 28); }"
        )
        layout = column(self.title, self.text, *self.buttons)
        layout.setSpacing(4)
        self.setLayout(layout)
        self.hide()

    def offer(self, topic: str, title: str, text: str, choices: Sequence[Choice]) -> None:
        self.topic, self._choices = topic, choices
        self.title.setText(title)
        self.text.setText(text)
        self.text.setVisible(bool(text))
        for index, widget in enumerate(self.buttons):
            widget.setVisible(index < len(choices))
            widget.setText(choices[index][0] if index < len(choices) else "")
        self.show()
        announce(self, f"{title} {text}")

    def withdraw(self, *topics: str) -> None:
        if self.topic in topics:
            self.topic = ""
            self.hide()

    def _new_button(self, index: int) -> QPushButton:
        return button("", lambda: self._choices[index][1]())
