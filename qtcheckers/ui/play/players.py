"""The list of players: who plays each seat, how far they have come, and their clocks."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QProgressBar, QToolButton

from ...core.game import Game, Reason
from ...core.seating import Side
from ...core.standings import place_of, share_done
from ...session.session import Session
from ...table import commands
from ..board.presenter import mood_of
from ..look.colours import faded
from ..look.dragons import Dragon, Mood
from ..look.themes import Look
from ..support.language import mark, tr
from ..support.widgets import FittedLabel, column, label, literal, row, scaled_size, styled, tooltip
from ..words.names import Names, level_of
from ..words.phrases import clock_text

_LOW_SECONDS = 10
_OUT = {
    Reason.RESIGNED: mark("resigned"),
    Reason.OUT_OF_TIME: mark("out of time"),
    Reason.FAULT: mark("failed"),
}


class _Bar(QProgressBar):
    """A stripe for each of a person's colours, outlined so that black and white show too."""

    stripes: tuple[tuple[QColor, float], ...] = ()

    def show_stripes(self, stripes: tuple[tuple[QColor, float], ...]) -> None:
        if stripes != self.stripes:
            self.stripes = stripes
            self.setUpdatesEnabled(False)  # or it would paint the window at once, half updated
            self.setValue(int(100 * fmean(share for _, share in stripes)))
            self.setUpdatesEnabled(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, gap = self.palette().text().color(), 3
        width = (self.width() + gap) / max(1, len(self.stripes)) - gap
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (colour, share) in enumerate(self.stripes):
                box = QRectF(index * (width + gap) + 0.5, 0.5, width - 1, self.height() - 1)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(ink, 0.12))
                painter.drawRoundedRect(box, 2.5, 2.5)
                box.setWidth(7 + (box.width() - 7) * share)
                painter.setPen(faded(ink, 0.3))
                painter.setBrush(colour)
                painter.drawRoundedRect(box, 2.5, 2.5)


class PlayerRow(QFrame):
    """One person or computer."""

    def __init__(self, session: Session, edit_name: Callable[[int], object]) -> None:
        super().__init__()
        self.corner = 0
        self._session, self._edit_name = session, edit_name
        self.dragon = Dragon(26)
        self.name = FittedLabel(scale=1)
        self.role = label(role="quiet", scale=0.9)
        self.place = label(bold=True)
        self.clock = label(bold=True)
        self.bar = _Bar()
        self.bar.setFixedHeight(6)
        self.role.setMaximumWidth(scaled_size(120))
        self.choices = QMenu(self)
        self.more = styled(QToolButton(), "link")
        self.choices.aboutToShow.connect(self._fill_menu)
        self.more.setText("⋯")
        self.more.setMenu(self.choices)
        self.more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.more.setToolTip(tooltip(tr("Name, hand over, or resign")))
        top = row(self.name, self.role, self.clock, self.place)
        top.setStretch(0, 1)
        top.setSpacing(7)
        texts = column(top, self.bar)
        texts.setSpacing(1)
        layout = row(self.dragon, texts, self.more)
        layout.setContentsMargins(3, 2, 0, 3)
        layout.setSpacing(5)
        self.setLayout(layout)

    def show_person(self, person: Side, game: Game, names: Names, look: Look) -> None:
        state, position = self._session.state, game.position
        self.corner = corner = next((c for c in person if c == position.to_move), person[0])
        seat, mood = state.record.seats[corner], mood_of(game, corner)
        self.dragon.show_pose(look.colour(seat.colour), seat.computer, mood)
        self.name.setText(names[corner])
        self.role.setText(self._role_of(corner, game))
        place = place_of(game, corner)
        is_home = position.finished.issuperset(person)
        place_text = tr("{place}.", place=place) if place else ""
        self.place.setText(" ".join(filter(None, ("✓" if is_home else "", place_text))))
        self.place.setAccessibleName(tr("Place {place}", place=place) if place else "")
        for text in (self.role, self.place):
            text.setVisible(bool(text.text()))
        seats = state.record.seats
        stripes = ((look.colour(seats[c].colour), share_done(position, c)) for c in person)
        self.bar.show_stripes(tuple(stripes))
        self.bar.setAccessibleName(tr("Progress of {name}", name=names[corner]))
        self.more.setAccessibleName(tr("Choices for {name}", name=names[corner]))
        styled(self, "current" if mood is Mood.TURN else "")
        self.show_clock()

    def _role_of(self, corner: int, game: Game) -> str:
        seat, side = self._session.state.record.seats[corner], game.position.team(corner)
        if retirement := next((r for r in game.retirements if r.corner in side), None):
            return tr(_OUT[retirement.reason])
        if seat.computer:
            return level_of(seat)
        is_here = any(s.is_yours for s in self._session.view.seats if s.corner == corner)
        return "" if is_here else tr("elsewhere")

    def show_clock(self) -> None:
        left = self._session.state.time_left(self.corner, self._session.now)
        self.clock.setVisible(left is not None)
        if left is not None:
            styled(self.clock, "alarm" if left < _LOW_SECONDS else "").setText(clock_text(left))

    def _fill_menu(self) -> None:
        session, seat = self._session, self._session.seat_to_change(self.corner)
        hand_over = tr("Let {level} play", level=level_of(seat))
        self.choices.clear()
        for text, command in (
            (tr("Take the seat back"), commands.HandOver(self.corner, False))
            if seat.computer
            else (hand_over, commands.HandOver(self.corner)),
            (tr("Resign"), commands.Resign(self.corner)),
        ):
            action = self.choices.addAction(literal(text), partial(session.submit, command))
            action.setEnabled(session.allows(command))
        if session.allows(stand := commands.Stand(self.corner)):
            self.choices.addAction(tr("Stand Up and Watch"), partial(session.submit, stand))
        action = self.choices.addAction(tr("Name…"), partial(self._edit_name, self.corner))
        action.setEnabled(self.corner in session.people_here)


class Players(QFrame):
    """Owns a row for each person, in turn order, or else team by team."""

    def __init__(self, session: Session, edit_name: Callable[[int], object]) -> None:
        super().__init__()
        self._session = session
        self.rows = [PlayerRow(session, edit_name) for _ in range(6)]
        self.teams = [label(role="quiet", bold=True, scale=0.9) for _ in self.rows]
        layout = column(
            *(part for pair in zip(self.teams, self.rows, strict=True) for part in pair)
        )
        layout.setSpacing(0)
        layout.setContentsMargins(5, 5, 5, 5)
        self.setLayout(layout)
        styled(self, "panel")

    def show_game(self, game: Game, look: Look) -> None:
        record, team = self._session.state.record, game.position.team
        names = Names(record, look)
        people = sorted(record.people, key=lambda person: names.team_letter(team(person[0])))
        letters = [names.team_letter(team(person[0])) for person in people]
        for index, (heading, player) in enumerate(zip(self.teams, self.rows, strict=True)):
            player.setVisible(index < len(people))
            letter = letters[index] if index < len(people) else ""
            heading.setVisible(bool(letter) and letter not in letters[:index])
            heading.setText(tr("Team {letter}", letter=letter))
            if index < len(people):
                player.show_person(people[index], game, names, look)

    def show_clocks(self) -> None:
        for player in self.rows:
            if player.isVisible() and player.corner in self._session.state.record.seats:
                player.show_clock()
