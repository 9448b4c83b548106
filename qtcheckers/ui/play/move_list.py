"""Every moment of the game. Choosing one goes there."""

from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
)
from PySide6.QtWidgets import QListView

from ...core.game import Game
from ...core.move import Move
from ..language import tr
from ..look import Looks, swatch
from . import history, phrases
from .director import Director

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Moments(QAbstractListModel):
    def __init__(self, director: Director, looks: Looks, parent: QObject) -> None:
        super().__init__(parent)
        self.moments: list[Game] = []
        self._director, self._looks = director, looks

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.moments)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.DecorationRole):
            return None
        moment, seats, look = self.moments[index.row()], self._director.seats, self._looks.now
        mover = moment.previous if isinstance(moment.event, Move) else None
        if role == Qt.ItemDataRole.DecorationRole:
            return swatch(look.colour(seats[mover.position.to_move].colour)) if mover else None
        text = phrases.event_text(moment, phrases.names_of(seats, look))
        return f"{mover.rounds + 1}. {text}" if mover else text

    def replace_all(self, moments: list[Game]) -> None:
        self.beginResetModel()
        self.moments = moments
        self.endResetModel()


class MoveList(QListView):
    def __init__(self, director: Director, looks: Looks) -> None:
        super().__init__()
        self._director = director
        self._model = _Moments(director, looks, self)
        self._is_following = False
        self.setModel(self._model)
        self.setUniformItemSizes(True)
        self.setIconSize(QSize(14, 14))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Moves"))
        self.selectionModel().currentRowChanged.connect(self._go_to)
        director.began.connect(self._rebuild)
        director.played.connect(self._rebuild)
        director.jumped.connect(self._follow)
        director.stopped.connect(lambda: self._model.replace_all([]))

    def _rebuild(self) -> None:
        if record := self._director.record:
            moments = record.game.moments()
            for event in record.undone:
                moments.append(moments[-1].apply(event))
            self._model.replace_all(moments)
            self._follow()

    def _follow(self) -> None:
        if record := self._director.record:
            self._is_following = True
            self.setCurrentIndex(
                self._model.index(len(self._model.moments) - 1 - len(record.undone))
            )
            self._is_following = False

    def _go_to(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_following:
            self._director.travel(partial(history.at_moment, moment=index.row()))
