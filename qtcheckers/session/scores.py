"""What the end of a game adds to the records, and what they then have to say."""

import time
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from ..core.game import Game
from ..core.position import CLASSIC, Position
from ..core.rules import Variant
from ..formats.record import COLOURS, LADDER, PERSON, STEP, Holder, Record, Seat
from ..formats.settings import Settings
from ..formats.setup import Setup
from ..library.people import Person, people, rated_result, running_score
from ..library.puzzles import chain_puzzle
from ..library.records import Records
from ..library.summary import summarise
from ..library.writer import Writer
from .autosave import Autosave
from .listing import LibraryListing
from .preferences import Preferences
from .session import Session
from .signal import Signal

EVENING_SECONDS = 12 * 3600
MISSED_GAIN = 4  # a chain that gains this much more than the move played becomes a puzzle


class Scores:
    """Owns the running score and the new rating of the game that has just ended."""

    def __init__(
        self,
        session: Session,
        listing: LibraryListing,
        preferences: Preferences,
        autosave: Autosave,
    ) -> None:
        self.counted = Signal()
        self.owed = Signal()  # with the file of a rated game that has to end first
        self._session, self._listing, self._preferences = session, listing, preferences
        self._autosave = autosave
        self._noted: Game | None = None
        self.evening: tuple[int, Counter[str]] = 0, Counter()
        self.rated: Person | None = None
        session.opened.connect(self._begin)
        session.updated.connect(self._follow)
        listing.listed.connect(self._count)
        listing.records_changed.connect(self._count)

    def start_rated(self, name: str, seats: int) -> None:
        """A new one, unless they have one to finish."""
        listing, key = self._listing, name.casefold()

        def work_out() -> tuple[Person, Path | None]:
            paths = {s.id: (s, e.path) for e in listing.entries if (s := e.summary) and s.is_rated}
            found = people((summary for summary, _ in paths.values()), listing.records, [name])
            person = next(person for person in found if person.name.casefold() == key)
            return person, paths[person.unfinished_rated][1] if person.unfinished_rated else None

        def start(found: tuple[Person, Path | None]) -> None:
            if found[1]:
                self.owed.emit(found[1])
            else:
                self.play_rated(found[0], seats)

        listing.read(work_out, start)

    def play_rated(self, person: Person, seats: int) -> None:
        """Against the step that fits them now. Who starts is tossed for."""
        step = {STEP: str(person.fitting_step(seats))}
        table = [Seat(colour, Holder.STRATEGY, LADDER, options=step) for colour in COLOURS]
        setup = Setup(seats, (Seat(COLOURS[0], name=person.name), *table[1:]), starter=None)
        record = setup.begin(Variant("classic", "", CLASSIC), Random())
        self._session.begin(replace(record, is_rated=True))

    @property
    def solitaire_record(self) -> int:
        return self._preferences.now.solitaire_record

    @property
    def can_play_again(self) -> bool:
        return bool(self.rated or self._session.offered("propose", topic="rematch"))

    def play_again(self) -> None:
        session = self._session
        if self.rated:
            self.play_rated(self.rated, len(session.state.record.seats))
        else:
            session.submit(session.offered("propose", topic="rematch"))

    def even_out(self, head_starts: dict[int, int]) -> None:
        """Another game with those, which stay with their people."""
        session, record = self._session, self._session.state.record
        seats = {corner: session.seat_to_change(corner) for corner in record.seats}
        for corner, moves in head_starts.items():
            seat = seats[corner] = replace(seats[corner], head_start=moves)
            theirs = self._preferences.now.help_for(seat)
            self._preferences.set_help(seat, replace(theirs, head_start=moves))
        again = replace(record, seats=seats).rematch(record.game.variant)
        if session.is_shared:
            session.set_game(again)
        else:
            session.begin(again)

    def _begin(self, _: object) -> None:
        self._noted, self.evening, self.rated = self._session.state.game, (0, Counter()), None

    def _follow(self) -> None:
        session, writer = self._session, self._autosave.writer
        if (
            session.is_open
            and writer
            and session.state.game.end
            and session.state.game is not self._noted
        ):
            record = session.state.record
            self._noted = record.game
            self._autosave.save()  # which finds out whether this is only a copy of a rated game
            self._listing.change_records(partial(_note_game, record, writer, session.people_here))
            self._note_solitaire(record)
            self._listing.refresh()

    def _note_solitaire(self, record: Record) -> None:
        def edit(settings: Settings) -> Settings:
            best = min(game.move_count, settings.solitaire_record or game.move_count)
            return replace(settings, solitaire_record=best)

        game = record.game
        if is_usual_solitaire(game) and set(record.players_of(game.position.to_move)) == {PERSON}:
            self._preferences.edit(edit)

    def _count(self) -> None:
        session, listing = self._session, self._listing
        if not session.is_open or not session.state.game.end:
            return
        record, since = session.state.record, (time.time() - EVENING_SECONDS) * 1e9
        recent = [entry for entry in listing.entries if entry.changed > since]
        records = listing.records

        def work_out() -> tuple[tuple[int, Counter[str]], Person | None]:
            summaries = filter(None, (entry.summary for entry in recent))
            evening = running_score(summarise(record, time.time()), summaries)
            return evening, _rated_person(records, record.id)

        listing.read(work_out, partial(self._show, record.id))

    def _show(self, game_id: str, found: tuple[tuple[int, Counter[str]], Person | None]) -> None:
        if self._session.is_open and game_id == self._session.state.record.id:
            self.evening, self.rated = found
            self.counted.emit()


def _rated_person(records: Records, game_id: str) -> Person | None:
    if game_id not in records.rated:
        return None
    name = records.rated[game_id].name.casefold()
    return next(person for person in people([], records) if person.name.casefold() == name)


def is_usual_solitaire(game: Game) -> bool:
    if len(game.position.order) > 1 or not game.winners:
        return False
    is_classic = all(moment.position.rules == CLASSIC for moment in game.backwards())
    return is_classic and game.opening == Position.start(game.position.order)


def _note_game(record: Record, writer: Writer, own: list[int], records: Records) -> Records:
    if not writer.new_id and (result := rated_result(record, int(time.time()))):
        records.rated.setdefault(record.id, result)
    missed = []
    for position, move in record.game.history():
        puzzle = chain_puzzle(position) if position.to_move in own else None
        if puzzle and (puzzle.goal().gain or 0) >= position.gain(move) + MISSED_GAIN:
            missed.append(puzzle)
    records.add_puzzles([] if record.game.variant.house_rule else missed)
    return records
