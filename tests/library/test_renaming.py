from dataclasses import replace

import pytest

from qtcheckers.formats.games import open_game
from qtcheckers.formats.record import Holder
from qtcheckers.library.games import Library
from qtcheckers.library.records import RECORDS, Attempt, RatedGame
from qtcheckers.library.renaming import rename, undo_renaming
from support import new_game, played, record_of


@pytest.fixture(autouse=True)
def family():
    for date, names in enumerate([("Ann", "Bob"), ("Anm", "Bob"), ("ANM", "")], 10**9):
        record = record_of(played(new_game(), 4))
        named = zip(record.seats.items(), names, strict=True)
        seats = {
            c: replace(seat, name=name, holder=Holder.PERSON if name else Holder.STRATEGY)
            for (c, seat), name in named
        }
        Library().writer(record).save(replace(record, seats=seats, date=date))

        def note(records, name=names[0], date=date):
            records.rated[str(date)] = RatedGame(name, date, 5, 2, 0)
            records.attempts.append(Attempt(name, date, "puzzle", True))
            return records

        RECORDS.change(note)


def everything():
    games, records = [open_game(entry.path) for entry in Library().entries()], RECORDS.load()
    return (
        [game.seats[0].name for game in reversed(games)],
        [game.name for game in records.rated.values()],
        [attempt.name for attempt in records.attempts],
    )


@pytest.mark.parametrize(
    ("new", "in_games", "in_records"),
    [
        ("Ann", ["Ann"] * 3, ["Ann"] * 3),
        ("Zoë", ["Ann", "Zoë", "Zoë"], ["Ann", "Zoë", "Zoë"]),
        ("", ["Ann", ""], ["Ann"]),
    ],
)
def test_games_and_ratings_follow_a_name_and_come_back(new, in_games, in_records):
    rename(Library(), "anm", new)
    assert everything() == (in_games, in_records, in_records)
    assert undo_renaming(Library()).renamings == []
    assert everything() == (["Ann", "Anm", "ANM"],) * 3
