"""The opening book, to be explored on the board."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from ...core.move import Move
from ...core.position import Position
from ...library.index import Entry
from ...library.openings import BookMove, book_moves, mark_of
from ..board.marks import Arrow, Mark
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, label, row
from ..words.phrases import move_text, tenths
from .demo_board import DemoBoard

_MOST_MOVES = 7  # the first move has that many, and their mirror images
_LEARNER = 0

Results = Counter[tuple[int, bool]]  # games, by `mark_of` a move and whether they were won


def results_of(name: str, entries: Iterable[Entry]) -> Results:
    """Reads every summary, so it is for a worker."""
    results = Results()
    for summary in filter(None, (entry.summary for entry in entries)):
        for player in summary.players:
            is_own = player.is_person and player.seat.name.casefold() == name.casefold()
            if is_own and summary.is_decided:
                results.update((mark, player in summary.winning_players) for mark in player.opening)
    return results


class ExplorerView(QWidget):
    """Owns the line that has been chosen so far."""

    def __init__(self, board: DemoBoard) -> None:
        super().__init__()
        self._board, self._results = board, Results()
        self._line: list[tuple[Position, Move]] = []
        self._position = Position.start()
        self.text = label(wrap=True)
        self.moves: list[QPushButton] = [
            button("", partial(self._choose, index), "option") for index in range(_MOST_MOVES)
        ]
        self.back = button("‹ " + tr("Back"), self._go_back)
        title = label(tr("Opening book"), scale=1.4, bold=True)
        layout = column(title, self.text, *self.moves, row(self.back, STRETCH), STRETCH)
        layout.setSpacing(4)
        self.setLayout(layout)
        self._refresh()

    def show_results(self, results: Results) -> None:
        self._results = results
        self._refresh()

    @property
    def _known(self) -> list[BookMove]:
        """Of two moves that mirror each other, one."""
        distinct = {
            mark_of(self._position, known.move): known for known in book_moves(self._position)
        }
        return list(distinct.values())[:_MOST_MOVES]

    def _refresh(self) -> None:
        known = self._known
        text = tr("Round {round}. Choose a move. A number says how many moves it loses.")
        text = text.format(round=len(self._line) // 2 + 1)
        self.text.setText(text if known else tr("The book ends here."))
        self.back.setEnabled(bool(self._line))
        arrows = []
        for index, widget in enumerate(self.moves):
            widget.setVisible(index < len(known))
            if index < len(known):
                letter = chr(ord("A") + index)
                widget.setText(f"{letter}  {self._text_of(known[index])}")
                arrows.append(Arrow(known[index].move.path, width=2.4, label=letter))
        self._board.show_position(self._position, _LEARNER)
        for before, move in self._line[-1:]:
            self._board.board.draw_path(Mark.TRAILS, move.path, before.owner)
        self._board.board.draw_arrows(Mark.ADVICE, arrows[::-1])

    def _text_of(self, known: BookMove) -> str:
        worth = f"−{tenths(known.cost)}" if round(known.cost, 1) else "★"
        text = f"{worth}  {tr(known.name) if known.name else move_text(self._position, known.move)}"
        mark = mark_of(self._position, known.move)
        won, games = (
            self._results[mark, True],
            self._results[mark, True] + self._results[mark, False],
        )
        if games:
            text += "\n" + tr("You won {won} of {games}", won=won, games=games)
        return text

    def _choose(self, index: int) -> None:
        move = self._known[index].move
        self._line.append((self._position, move))
        self._position = self._position.play(move)
        self._refresh()

    def _go_back(self) -> None:
        self._position, _ = self._line.pop()
        self._refresh()
