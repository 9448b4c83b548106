"""One person: what happened first, and then their ratings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QPushButton, QWidget

from ...library.habits import Habit, summed
from ...library.moments import Moment, best_moments
from ...library.people import RATED_SEATS, Person
from ...library.summary import Player, Summary
from ...library.training import Solver
from ..look.themes import Look
from ..review.mistakes import HABITS
from ..support.language import counted, tr
from ..support.widgets import STRETCH, button, clipped, column, elided, holding, label, row
from ..words.names import listed, player_name, step_name
from ..words.phrases import date_text, length_text, tenths
from .trends import accuracy_card, puzzle_card, rating_card

_LATEST_GAMES, _HABITS, _LONGEST_LINK = 5, 3, 64


class Ways(NamedTuple):
    show_game: Callable[[str, int], object]  # by its id, with the move to replay or 0
    play_rated: Callable[[str, int], object]  # for a name, with so many seats
    show_chapter: Callable[[str], object]


class PersonView(QWidget):
    """Owns the widgets for one person. A part with nothing to say is left out."""

    def __init__(self, person: Person, solver: Solver, look: Look, ways: Ways) -> None:
        super().__init__()
        self._look, self._ways = look, ways
        self.name = clipped(label(person.name, scale=1.6, bold=True))
        self.tally = label(_tally_text(person), role="quiet", wrap=True)
        self.moments = [self._moment_link(moment) for moment in best_moments(person)]
        self.games = [self._game_link(*played) for played in person.played[:_LATEST_GAMES]]
        self.habits = [self._habit_link(habit) for habit in summed(person.habits)[:_HABITS]]
        self.against = list(_results(person))
        self.rated = [self._rated_button(person, seats) for seats in RATED_SEATS]
        ratings = (rating_card(person, seats) for seats in RATED_SEATS)
        cards = (*ratings, accuracy_card(person.accuracies), puzzle_card(solver))
        self.trends = [card for card in cards if card]
        layout = column(self.name, self.tally)
        layout.setContentsMargins(0, 0, 4, 0)
        for title, parts in (
            (tr("Results"), [_table(self.against)] if self.against else []),
            (tr("Best moments"), self.moments),
            (tr("What cost most in reviewed games"), self.habits),
            (tr("Latest games"), self.games),
        ):
            if parts:
                layout.addWidget(_section(title, parts))
        for first in range(0, len(self.trends), 2):
            layout.addLayout(row(*self.trends[first : first + 2]))
        note = tr("A rated game has no undo and no hints. The scale is this engine's own.")
        buttons = [row(widget, STRETCH) for widget in self.rated]
        layout.addWidget(
            _section(tr("Rated game"), [label(note, wrap=True, role="quiet"), *buttons])
        )
        layout.addStretch()
        self.setLayout(layout)

    def _moment_link(self, moment: Moment) -> QPushButton:
        if moment.kind == "chain":
            text = tr("A chain of {count} jumps", count=moment.figure)
        elif moment.kind == "quickest-win":
            text = tr("A win in {length}", length=length_text(moment.figure, 2))
        else:
            text = tr("A win against {level}", level=step_name(moment.figure))
        return button(f"▶ {text}", partial(self._ways.show_game, moment.game, moment.move), "jump")

    def _habit_link(self, habit: Habit) -> QPushButton:
        """It leads to the chapter."""
        text = tr("{habit}: {moves} moves", habit=tr(HABITS[habit.name]), moves=tenths(habit.cost))
        return button(text, partial(self._ways.show_chapter, habit.chapter), "jump")

    def _game_link(self, game: Summary, player: Player) -> QPushButton:
        rivals = (other for other in game.players if other.side != player.side)
        names = (
            self._look.name_of(rival.seat) if rival.is_person else player_name(rival.main_player)
            for rival in rivals
        )
        result = tr("Played against {names}")
        if player in game.winning_players:
            result = tr("Tied with {names}") if game.is_tie else tr("Won against {names}")
        text = f"{date_text(game.date)}   {result.format(names=listed(dict.fromkeys(names)))}"
        show = partial(self._ways.show_game, game.id, 0)
        return button(elided(text, _LONGEST_LINK), show, "jump")

    def _rated_button(self, person: Person, seats: int) -> QPushButton:
        text = tr("Play against {level}") if seats == 2 else tr("Play among five of {level}")
        text = text.format(level=step_name(person.fitting_step(seats)))
        if person.unfinished_rated:
            text = tr("Finish or resign your rated game")
        widget = button(text, partial(self._ways.play_rated, person.name, seats))
        widget.setHidden(bool(person.unfinished_rated) and seats != RATED_SEATS[0])
        return widget


def _tally_text(person: Person) -> str:
    if not person.games:
        return tr("No finished games yet. Pick this name in Setup, and play.")
    tally = [
        counted("{count} game", "{count} games", person.games),
        counted("{count} win", "{count} wins", person.wins),
    ]
    if person.ties:
        tally.append(counted("{count} tie", "{count} ties", person.ties))
    return " · ".join(tally)


def _results(person: Person) -> Iterator[tuple[str, ...]]:
    """Against each of the others, those with the most games first."""
    scores = {
        name or player_name(player): (score.won, score.shared, score.lost)
        for (name, player), score in person.against.items()
    }
    for name in sorted(scores, key=lambda name: -sum(scores[name])):
        yield name, *map(str, scores[name])


def _table(results: Sequence[tuple[str, ...]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(22)
    grid.setColumnStretch(0, 1)
    for line, (name, *counts) in enumerate(
        [(tr("Against"), tr("Won"), tr("Shared"), tr("Lost")), *results]
    ):
        role = "" if line else "quiet"
        grid.addWidget(clipped(label(name, role=role)), line, 0)
        for place, count in enumerate(counts, 1):
            grid.addWidget(label(count, role=role), line, place, Qt.AlignmentFlag.AlignHCenter)
    return grid


def _section(title: str, parts: Sequence[QWidget | QLayout]) -> QFrame:
    layout = column(label(title, scale=1.1, bold=True), *parts)
    layout.setSpacing(3)
    return holding(layout, "panel", 10)
