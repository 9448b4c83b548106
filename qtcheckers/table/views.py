"""A table as one connection is to show it."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from ..core.board import coordinates
from ..core.game import End, Game
from ..core.move import Move
from ..core.position import legal_paths
from ..core.rules import Rules
from ..core.standings import excused_holes, place_of
from ..formats.record import Record
from ..referee.events import Event
from . import commands
from .commands import Command, denial_of
from .messages import Notice, Offer, Result, SeatFacts, SeatView, View
from .offers import Offers
from .record import SavedGame, derived_code
from .situation import Viewer, Wait


def view_for(
    viewer: Viewer, offers: Offers, now: float, news: list[Event], previous: SavedGame | None
) -> View:
    table, state, game = viewer.table, viewer.table.state, viewer.table.state.game
    record, position, key = table.record, game.position, viewer.browser_key
    may_move = any(offer["type"] == "play" for offer in offers.commands)
    is_advised = (record.allows_hints or viewer.is_alone) and not state.policy.is_strict
    return View(
        table=record.id,
        game=state.record.id,
        code=derived_code(record.code, key) if key else record.code,
        members=tuple(replace(m, name="") if key and m.is_private else m for m in table.members),
        yours=tuple(sorted(viewer.numbers)),
        proposal=record.proposal,
        chat=tuple(line for line in record.chat if not line.is_private) if key else record.chat,
        heard=record.heard.get(min(viewer.numbers), 0),
        number=state.number,
        moment=state.moment,
        time=now,
        events=[] if key else news,
        variant=table.setup.game.variant.name,
        next_seats={c: _facts(viewer, table.setup, c) for c in position.order} if game.end else {},
        holes=_holes(position.rules),
        cells=position.cells,
        seats=[_seat_view(viewer, corner, now) for corner in position.order],
        to_move=position.to_move,
        owner=position.owner,
        move_count=game.move_count,
        last_moves=_last_moves(game),
        waits=table.waits,
        is_paused=record.is_paused,
        is_draft=record.is_draft,
        clock_runs=state.clock_runs,
        result=result_of(game),
        last_winners=_winners(viewer, previous.record) if previous and not record.has_begun else [],
        notices=list(_notices(viewer)),
        allows_hints=bool(game.end or is_advised) and not state.policy.goal,
        table_allows_hints=record.allows_hints,
        commands=offers.commands,
        to_confirm=offers.to_confirm,
        moves=_moves(viewer) if may_move and not state.seat(position.to_move).computer else [],
        allowed=[move.path for move in table.ruling.allowed] if table.ruling else None,
        forbidden_jumps=table.ruling.forbidden_jumps if table.ruling else frozenset(),
    )


def result_of(game: Game) -> Result | None:
    if not game.end:
        return None
    reason = game.retirements[-1].reason if game.end is End.LAST_SIDE else game.end
    return Result(str(game.end), game.winners, game.length, str(reason))


@lru_cache(maxsize=64)
def _holes(rules: Rules) -> list[tuple[int, int, int]]:
    return [(hole, *coordinates(hole)) for hole in sorted(rules.holes)]


def _moves(viewer: Viewer) -> list[tuple[int, ...]]:
    position, ruling = viewer.table.state.game.position, viewer.table.ruling
    return [move.path for move in ruling.listed(position)] if ruling else legal_paths(position)


def _last_moves(game: Game) -> list[tuple[int, ...]]:
    """Each seat's, the oldest first."""
    paths: dict[int, tuple[int, ...]] = {}
    for moment in game.backwards():
        if moment.previous and isinstance(moment.event, Move):
            paths.setdefault(moment.previous.position.to_move, moment.event.path)
        if len(paths) == len(game.position.order):
            break
    return list(paths.values())[::-1]


def _facts(viewer: Viewer, record: Record, corner: int) -> SeatFacts:
    seat, members = record.seats[corner], viewer.table.members
    is_hidden = viewer.browser_key and any(
        m.is_private and (m.corner == corner or m.name == seat.name) for m in members
    )
    return SeatFacts.of(seat, "" if is_hidden else seat.name)


def _winners(viewer: Viewer, record: Record) -> list[SeatFacts]:
    return [_facts(viewer, record, c) for c, *_ in record.people if c in record.game.winners]


def _seat_view(viewer: Viewer, corner: int, now: float) -> SeatView:
    state, game = viewer.table.state, viewer.table.state.game
    side, rules = game.position.team(corner), game.position.rules
    return SeatView(
        corner,
        _facts(viewer, state.record, corner),
        state.record.person(corner),
        side,
        sorted(rules.home_of(corner)),
        sorted(rules.target_of(corner)),
        is_yours=corner in viewer.corners,
        place=place_of(game, corner) if game.finishers or game.retirements or game.end else None,
        clock=state.time_left(corner, now),
        excused=sorted(excused_holes(game, corner)) if corner in game.position.finished else None,
        retired=next((str(r.reason) for r in game.retirements if r.corner in side), None),
    )


def _offers(viewer: Viewer, *candidates: Command) -> tuple[Offer, ...]:
    return tuple(command.offer for command in candidates if not denial_of(viewer, command))


def _notices(viewer: Viewer) -> Iterator[Notice]:
    table, record, state = viewer.table, viewer.table.record, viewer.table.state
    if proposal := record.proposal:
        absent = (m for m in table.members if m.number in proposal.waiting_for and not m.is_present)
        ways_on = *commands.Answer.candidates(viewer), *(commands.Reseat(m.number) for m in absent)
        yield Notice("proposal", (proposal.corner,), proposal.topic, _offers(viewer, *ways_on))
    if record.declined and record.declined.member in viewer.numbers:
        yield Notice("declined", (record.declined.corner,), record.declined.topic)
    if record.is_draft:
        yield Notice("setting-up")
    elif table.circumstances.is_host_elsewhere and (state.is_over or table.waits):
        yield Notice("host-elsewhere")
    yield from _seat_notices(viewer)
    if Wait.FAULT in table.waits:
        yield _fault_notice(viewer)
    elif record.is_paused and Wait.NOT_BEGUN not in table.waits:
        yield Notice("paused", choices=_offers(viewer, commands.Pause(False)))
    if state.game.is_last_round and not state.policy.goal:
        yield Notice("last-round")
    if table.circumstances.is_open_to_browsers:
        yield Notice("browsers", choices=_offers(viewer, commands.AllowBrowsers()))


def _seat_notices(viewer: Viewer) -> Iterator[Notice]:
    table, is_over = viewer.table, viewer.table.state.is_over
    free, name = [] if is_over else table.free_seats, viewer.members[0].name
    if viewer.is_host and free:
        ways = commands.HandOver(free[0]), *(commands.SetRemote(c, False) for c in free)
        yield Notice("free-seats", tuple(free), choices=_offers(viewer, *ways))
    elif not viewer.is_host and (corners := free if viewer.corners else viewer.seats_to_take(name)):
        is_theirs = name and table.setup.seats[corners[0]].name.casefold() == name.casefold()
        choices = _offers(viewer, *(commands.Sit("", corner=corner) for corner in corners))
        yield Notice("free-seats", tuple(corners), "yours" if is_theirs else "", choices)
    for corner in [] if is_over else table.away:
        yield Notice("away", (corner,), choices=_offers(viewer, commands.HandOver(corner)))


def _fault_notice(viewer: Viewer) -> Notice:
    corner, again = viewer.table.state.game.position.to_move, commands.Pause(False)
    if viewer.table.has_rule_failed:
        return Notice("house-rule", choices=_offers(viewer, again))
    others = commands.SetStrategy(corner), commands.HandOver(corner, False)
    return Notice("fault", (corner,), choices=_offers(viewer, again, *others))
