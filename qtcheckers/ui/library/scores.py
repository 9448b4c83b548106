"""What the end of a game adds to the records, and what they then have to say."""

import time
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import takewhile
from random import Random

from PySide6.QtCore import QObject, Signal

from ...core.game import Game
from ...core.position import CLASSIC, Position
from ...core.rules import Variant
from ...formats.record import COLOURS, Record, Seat
from ...formats.setup import Setup
from ...library.ladder import OPTION, STRATEGY
from ...library.people import Person, people, rated_result, running_score, seat_key
from ...library.puzzles import chain_puzzle
from ...library.records import RatedGame, Records
from ...library.summary import summarise
from ..game.session import Session, Sitting
from ..support.language import counted, tr
from ..support.preferences import Preferences
from ..words.names import Names
from .shelf import Shelf

FEWEST_SOLITAIRE_MOVES = 27
EVENING_SECONDS = 12 * 3600
MISSED_GAIN = 4  # a chain that gains this much more than the move played becomes a puzzle


class Scores(QObject):
    """Owns the running score and the new rating of the game that has just ended."""

    changed = Signal()

    def __init__(self, session: Session, shelf: Shelf, preferences: Preferences) -> None:
        super().__init__(session)
        self._session, self._shelf, self._preferences = session, shelf, preferences
        self._sitting: Sitting | None = None
        self._noted: Game | None = None
        self._had_computer = False
        self._evening: tuple[int, Counter[str]] = 0, Counter()
        self._rated: Person | None = None
        session.changed.connect(self._follow)
        shelf.listed.connect(self._count)
        shelf.records_changed.connect(self._count)

    def play_rated(self, person: Person, seats: int) -> None:
        """Against the step that fits them now. Who starts is tossed for."""
        step = {OPTION: str(person.fitting_step(seats))}
        table = [Seat(colour, True, STRATEGY, options=step) for colour in COLOURS]
        setup = Setup(seats, (Seat(COLOURS[0], name=person.name), *table[1:]), starter=None)
        record = setup.begin(Variant("classic", "", CLASSIC), Random())
        self._session.begin_new(replace(record, is_rated=True))

    def play_again(self) -> None:
        record = self._session.state.record
        if self._rated and len(record.seats) in self._rated.ratings:
            self.play_rated(self._rated, len(record.seats))
        else:
            self._session.begin_new(record.rematch())

    def remarks(self, names: Names) -> list[str]:
        record, (games, wins) = self._session.state.record, self._evening
        lines = self._solitaire_remarks(record.game)
        if games > 1 and len(record.people) > 1:
            tally = (f"{names[p[0]]} {wins[seat_key(record.seats[p[0]])]}" for p in record.people)
            text = counted(
                "Wins in {count} game: {tally}",
                "Wins in {count} games: {tally}",
                games,
                tally=tr(", ").join(tally),
            )
            lines.append(text)
        if self._rated and (ratings := self._rated.ratings.get(len(record.seats))):
            rating = ratings[-1]
            lines.append(
                tr(
                    "Rating: {rating} ± {margin}",
                    rating=round(rating.rating),
                    margin=round(rating.margin),
                )
            )
        return lines

    def _follow(self) -> None:
        session = self._session
        if session.sitting is not self._sitting:
            self._sitting, self._had_computer = session.sitting, False
            self._noted = session.sitting.record.game if session.sitting else None
            self._evening, self._rated = (0, Counter()), None
        if not session.sitting or not session.state.policy.is_kept:
            return
        record = session.state.record
        self._had_computer |= any(seat.computer for seat in record.seats.values())
        if record.game.end and record.game is not self._noted:
            self._noted = record.game
            result = rated_result(record, int(time.time()))
            self._shelf.change_records(partial(_note_game, record, result, session.people_here))
            self._note_solitaire(record.game)
            self._shelf.refresh()

    def _note_solitaire(self, game: Game) -> None:
        best = self._preferences.now.solitaire_record
        if _is_usual_solitaire(game) and not self._had_computer and not 0 < best <= game.move_count:
            self._preferences.update(solitaire_record=game.move_count)

    def _solitaire_remarks(self, game: Game) -> list[str]:
        if not _is_usual_solitaire(game):
            return []
        best = self._preferences.now.solitaire_record
        lines = [tr("The best possible is {count}.", count=FEWEST_SOLITAIRE_MOVES)]
        return [*lines, tr("Your record is {count}.", count=best)] if best else lines

    def _count(self) -> None:
        session, shelf = self._session, self._shelf
        if not session.sitting or not session.state.game.end:
            return
        record, since = session.state.record, (time.time() - EVENING_SECONDS) * 1e9
        recent = list(takewhile(lambda entry: entry.changed > since, shelf.entries))
        records = shelf.records

        def work_out() -> tuple[tuple[int, Counter[str]], Person | None]:
            summaries = filter(None, (entry.summary for entry in recent))
            evening = running_score(summarise(record, time.time()), summaries)
            return evening, _rated_person(records, record.id)

        shelf.read(work_out, partial(self._show, session.sitting))

    def _show(
        self, sitting: Sitting, found: tuple[tuple[int, Counter[str]], Person | None]
    ) -> None:
        if sitting is self._session.sitting:
            self._evening, self._rated = found
            self.changed.emit()


def _rated_person(records: Records, game_id: str) -> Person | None:
    if game_id not in records.rated:
        return None
    name = records.rated[game_id].name.casefold()
    return next(person for person in people([], records) if person.name.casefold() == name)


def _is_usual_solitaire(game: Game) -> bool:
    if len(game.position.order) > 1 or not game.winners:
        return False
    is_classic = all(moment.position.rules == CLASSIC for moment in game.backwards())
    return is_classic and game.opening == Position.start(game.position.order)


def _note_game(record: Record, result: RatedGame | None, own: list[int], records: Records) -> None:
    if result:
        records.rated.setdefault(record.id, result)
    missed = []
    for position, move in record.game.history():
        puzzle = chain_puzzle(position) if position.to_move in own else None
        if puzzle and (puzzle.goal().gain or 0) >= position.gain(move) + MISSED_GAIN:
            missed.append(puzzle)
    records.add_puzzles(missed)
