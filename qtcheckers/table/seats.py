"""Who sits where, and under which name."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain, count

from ..formats.record import DEFAULT_LEVEL, Holder, Record, Seat
from .record import LONGEST_NAME, Member


def public(record: Record) -> Record:
    """What is one's own stays behind."""
    bare = record.without_notes()
    seats = {corner: fit_for_guests(seat) for corner, seat in bare.seats.items()}
    return replace(bare, seats=seats, is_paused=False)


def fit_for_guests(seat: Seat) -> Seat:
    """A guest who hands over must not start one of the host's own programs."""
    is_fit = seat.has_level or seat.holder is not Holder.GUEST
    return seat if is_fit else seat.with_strategy(DEFAULT_LEVEL)


def free_name(name: str, taken: Collection[str]) -> str:
    """With a number, if someone has it already. `taken` are casefolded."""
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(one for one in chain([name], numbered) if one.casefold() not in taken)


def places_in(new: Record, old: Record, members: Iterable[Member]) -> dict[int, int]:
    """By member, the guest's seat that each goes to: the one with their name, or their colour.

    Those who had a seat, and find neither, take any that is left.
    """
    free = [corner for corner, *_ in new.people if new.seats[corner].holder is Holder.GUEST]
    guests, places = [m for m in members if m.corner is not None or not m.is_host], dict[int, int]()

    def fit(member: Member, corner: int) -> int:
        seat = new.seats[corner]
        if seat.name:
            return 3 if seat.name.casefold() == member.name.casefold() else 0
        if member.corner is None:
            return 0
        return 2 if seat.colour == old.seats[member.corner].colour else 1

    pairs = [(member, corner) for member in guests for corner in free if fit(member, corner)]
    for member, corner in sorted(pairs, key=lambda pair: (-fit(*pair), pair[0].corner is None)):
        if member.number not in places and corner not in places.values():
            places[member.number] = corner
    return places
