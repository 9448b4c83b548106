"""Renames, merges and deletes people, and undoes that."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from .games import Library
from .records import RECORDS, Records, Renaming

KEPT = 10  # so many can be undone


def rename(library: Library, old: str, new: str, setup_seats: tuple[int, ...] = ()) -> Records:
    """A name that someone has already merges the two. An empty one deletes the person.

    The way back is written first, so that it also mends a change that was cut short.
    """
    key, records = old.casefold(), RECORDS.load()
    seats: dict[str, dict[int, str]] = {}
    deleted: list[str] = []
    for entry in library.entries():
        people = [p for p in entry.summary.players if p.is_person] if entry.summary else []
        own = [player for player in people if player.seat.name.casefold() == key]
        if not own:
            continue
        for path in (entry.path, *entry.copies):
            if new or own != people:
                seats[path.name] = {c: player.seat.name for player in own for c in player.corners}
            else:
                deleted.append(path.name)
    rated = {id_: game for id_, game in records.rated.items() if game.name.casefold() == key}
    attempts = tuple(attempt for attempt in records.attempts if attempt.name.casefold() == key)
    change = Renaming(old, new, seats, tuple(deleted), rated, attempts, setup_seats)
    records = RECORDS.change(partial(_apply, change))
    for name, corners in seats.items():
        library.name_seats(library.folder / name, dict.fromkeys(corners, new))
    for name in deleted:
        library.delete(library.folder / name)
    return records


def undo_renaming(library: Library) -> Records:
    """Of the latest. Games that were played since keep their names."""
    for change in RECORDS.load().renamings[-1:]:
        for name, corners in change.seats.items():
            if (library.folder / name).exists():
                library.name_seats(library.folder / name, corners)
        for name in filter(library.has_deleted, change.deleted):
            library.restore(Path(name))
        return RECORDS.change(partial(_revert, change))
    return RECORDS.load()


def _apply(change: Renaming, records: Records) -> Records:
    records.renamings = [*records.renamings, change][-KEPT:]
    theirs = set(change.attempts)
    records.attempts = [
        replace(attempt, name=change.new) if attempt in theirs else attempt
        for attempt in records.attempts
        if change.new or attempt not in theirs
    ]
    records.rated = {
        id_: replace(game, name=change.new) if id_ in change.rated else game
        for id_, game in records.rated.items()
        if change.new or id_ not in change.rated
    }
    return records


def _revert(change: Renaming, records: Records) -> Records:
    if change not in records.renamings:  # another window was quicker
        return records
    records.renamings.remove(change)
    renamed = {replace(attempt, name=change.new) for attempt in change.attempts if change.new}
    others = (attempt for attempt in records.attempts if attempt not in renamed)
    records.attempts = sorted([*others, *change.attempts], key=lambda attempt: attempt.date)
    records.rated = records.rated | change.rated
    return records
