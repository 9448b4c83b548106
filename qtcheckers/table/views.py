"""A table as one connection is to show it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from ..core.board import coordinates
from ..core.rules import Rules
from ..core.standings import place_of
from ..formats.record import DEFAULT_LEVEL
from . import commands
from .commands import Command, Offer, offer_of
from .messages import Company, Member, Notice, Result, SeatView, View
from .permissions import may
from .standing import Standing

_FIRST_OF_THE_HOSTS_SEATS = 1000  # above any member's number


def view_for(viewer: Standing, now: float) -> View:
    table, state, game = viewer.table, viewer.table.state, viewer.table.state.game
    position, offers = game.position, _offers(viewer, _candidates(viewer))
    is_to_move = any(offer["type"] == "play" for offer in offers)
    is_persons_turn = is_to_move and not state.seat(position.to_move).computer
    is_advised = table.allows_hints or viewer.is_alone
    return View(
        number=state.number,
        moment=state.moment,
        time=now,
        variant=table.setup.game.variant.name,
        next_seats=dict(table.setup.seats) if game.end else {},
        holes=_holes(position.rules),
        cells=position.cells,
        seats=[_seat_view(viewer, corner, now) for corner in position.order],
        to_move=position.to_move,
        is_paused=table.is_paused,
        clock_runs=state.clock_runs,
        result=Result(str(game.end), game.winners, game.length) if game.end else None,
        notices=list(_notices(viewer)),
        allows_hints=not state.policy.goal
        and bool(game.end or (is_advised and not state.policy.is_strict)),
        commands=[*offers],
        to_confirm=[offer for offer in offers if _is_grave(offer, bool(game.end))],
        moves=[m.path for m in position.legal_moves() if table.allows(m)]
        if is_persons_turn
        else [],
        allowed=[move.path for move in table.ruling.allowed] if table.ruling else None,
    )


def company_for(viewer: Standing, code: str) -> Company:
    """Each person at the host's screen is listed as a member in that seat."""
    table, members, yours = viewer.table, list[Member](), list[int]()
    for member in table.members:
        listed = [member]
        if member.is_host and member.corner is None:
            seats = table.state.record.seats
            own = [corner for corner in table.people if table.holders[corner] == member]
            numbers = [member.number, *(_FIRST_OF_THE_HOSTS_SEATS + c for c in own[1:])]
            names = (commands.one_line(seats[c].name, commands.LONGEST_NAME) for c in own)
            listed = [
                replace(member, number=number, name=name, corner=corner)
                for number, name, corner in zip(numbers, names, own, strict=False)
            ] or listed
        members += listed
        yours += (entry.number for entry in listed if member.number in viewer.numbers)
    terms = table.allows_hints, table.plays_levels, table.proposal
    return Company(code, tuple(members), tuple(yours), *terms)


@lru_cache(maxsize=64)
def _holes(rules: Rules) -> list[tuple[int, int, int]]:
    return [(hole, *coordinates(hole)) for hole in sorted(rules.holes)]


def _seat_view(viewer: Standing, corner: int, now: float) -> SeatView:
    state = viewer.table.state
    position = state.game.position
    return SeatView(
        corner,
        state.seat(corner),
        position.team(corner),
        sorted(position.rules.home_of(corner)),
        sorted(position.rules.target_of(corner)),
        is_yours=viewer.holds(corner),
        place=place_of(state.game, corner),
        clock=state.time_left(corner, now),
    )


def _offers(viewer: Standing, candidates: Iterable[Command]) -> tuple[Offer, ...]:
    return tuple(offer_of(command) for command in candidates if may(viewer, command))


def _candidates(viewer: Standing) -> Iterator[Command]:
    table, state = viewer.table, viewer.table.state
    yield commands.Play(state.game.position.to_move, state.moment, ())
    yield from (commands.Pause(True), commands.Pause(False), commands.Step(), commands.GoTo())
    yield from (commands.SetRules(), commands.AllowHints(True), commands.Say("."))
    yield commands.Rule(state.moment)
    yield from _answers(viewer)
    if (asker := _last_to_move(viewer)) is not None:
        yield from (commands.Propose(topic, asker) for topic in ("undo", "rematch", "play-on"))
    for corner in state.record.seats:
        yield from (commands.Resign(corner), commands.Sit("", corner=corner))
        yield from (commands.SetStrategy(corner, DEFAULT_LEVEL), commands.SetName(corner))
        for is_so in (True, False):
            yield from (commands.HandOver(corner, is_so), commands.SetRemote(corner, is_so))
    yield from (commands.Remove(member.number) for member in table.members)


def _last_to_move(viewer: Standing) -> int | None:
    """Of the viewer's seats; those of people who are in the running come first."""
    table, position = viewer.table, viewer.table.state.game.position
    turn = position.order.index(position.to_move)
    own = filter(viewer.holds, reversed(position.order[turn:] + position.order[:turn]))
    seats = table.state.record.seats
    return min(own, key=lambda c: (seats[c].computer, table.is_retired(c)), default=None)


def _answers(viewer: Standing) -> list[Command]:
    proposal = viewer.table.proposal
    return [commands.Answer(proposal.number, yes) for yes in (True, False)] if proposal else []


def _is_grave(offer: Offer, is_over: bool) -> bool:
    reopens = is_over and (offer["type"] == "go-to" or offer.get("topic") == "undo")
    return reopens or offer["type"] == "resign"


def _notices(viewer: Standing) -> Iterator[Notice]:
    table, state = viewer.table, viewer.table.state
    if proposal := table.proposal:
        choices = _offers(viewer, _answers(viewer))
        yield Notice("proposal", (proposal.corner,), proposal.topic, choices)
    if table.is_open_to_browsers:
        yield Notice("browsers")
    if state.is_over:
        return
    if fault := state.fault:
        ways_on = commands.Pause(False), commands.SetStrategy(fault.corner, DEFAULT_LEVEL)
        choices = _offers(viewer, [*ways_on, commands.HandOver(fault.corner, False)])
        yield Notice("fault", (fault.corner,), fault.cause, choices)
    has_no_seat = not (viewer.is_host or viewer.is_playing)
    if free := viewer.seats_to_take() if has_no_seat else table.free_seats:
        ways: list[Command] = [commands.Sit("", corner=corner) for corner in free]
        if viewer.is_host:
            ways = [commands.HandOver(free[0]), *(commands.SetRemote(c, False) for c in free)]
        yield Notice("free-seats", tuple(free), choices=_offers(viewer, ways))
    for corner in table.away:
        yield Notice("away", (corner,), choices=_offers(viewer, [commands.HandOver(corner)]))
    if table.rule_fault:
        yield Notice("house-rule", (), table.rule_fault, _offers(viewer, [commands.Pause(False)]))
    elif table.is_paused and not table.is_waiting:
        yield Notice("paused", choices=_offers(viewer, [commands.Pause(False)]))
    if state.game.is_last_round and not state.policy.goal:
        yield Notice("last-round")
