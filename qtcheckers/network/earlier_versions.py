"""Turns the tickets, hosted tables and servers' tables of releases 2 and 3 into today's.

Nothing else knows that they had another form.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..core.game import Event, PlayOn, Reason, Retire
from ..core.move import RECORDED_PASS, Move
from ..core.rules import has_old_passes
from ..formats import native
from ..formats.entries import Json
from ..formats.record import Holder, Record, Seat, StandIn, holding
from ..formats.words import read_variant
from ..table.seats import public
from .invitations import is_private


def upgraded_tickets(stored: Json) -> Json:
    """In version 1 plain text was nobody's choice, so the window doesn't go back there unasked."""
    if stored.get("version") == 1:
        with suppress(TypeError, KeyError, AttributeError):
            for ticket in stored["tickets"]:
                ticket["is_current"] = ticket.get("is_current", True) and is_private(
                    ticket["address"]
                )
    return stored


def upgraded_hosted(stored: Json) -> Json:
    if stored.get("version") == 1 and isinstance(stored.get("tables"), list):
        return stored | {"tables": [_hosted(entry) for entry in stored["tables"]]}
    return stored


def _hosted(old: Any) -> Any:
    """A secret that may have crossed the browsers' port opens nothing now."""
    with suppress(TypeError, KeyError, AttributeError):
        mark = "void " if old["browser_port"] else ""
        members = {mark + key: guest | {"is_private": True} for key, guest in old["guests"].items()}
        table = {"id": old["table"], "code": old["code"], "members": members, "has_begun": True}
        same = {name: old[name] for name in ("game", "address", "port", "browser_port")}
        browser_key = old["key"] if old["browser_port"] else ""
        table["allows_hints"] = old["allows_hints"]
        return same | {"table": table, "browser_key": browser_key}
    return old


def upgraded_table(old: Json, events: list[Json], time: float) -> Json:
    """Versions 1 and 2 of a server's table, with its events folded into its game."""
    record, is_paused = _replayed(native.from_text(old["game"]), events, time)
    for corner in old.get("stood_in", ()):
        record = record.with_seat(corner, replace(record.seats[corner], stand_in=StandIn.MEANWHILE))
    seated = {member.get("corner") for member in old["members"].values()}
    guests = (c for c, s in record.seats.items() if s.holder is Holder.GUEST and not s.computer)
    has_free_seat = not seated.issuperset(guests)
    if old.get("is_paused") is not None:  # version 1 also paused for want of someone
        is_paused, has_free_seat = old["is_paused"], False
    table = {name: old[name] for name in ("id", "code", "members", "allows_hints")}
    table |= {"is_paused": is_paused and not has_free_seat, "has_begun": old.get("has_begun", True)}
    number = events[-1]["number"] if events else old["number"]
    return {"table": table, "games": {"current": native.dumps(public(record)), "number": number}}


def _replayed(record: Record, events: list[Json], time: float) -> tuple[Record, bool]:
    """And whether it is paused. Those events carry no clocks, so the turn's time is added up."""
    is_paused, used, since = False, 0.0, 0.0
    for event in [*events, {"time": time, "change": {"kind": "now"}}]:
        change, head = event["change"], record.tree.head
        if record.game.move_count and not (is_paused or record.game.end):
            used += max(0, event["time"] - since)
        since = max(since, event["time"])
        record = _changed(record, change)
        is_paused = change.get("is_paused", is_paused and change["kind"] != "moved")
        if record.tree.head != head:
            record, used = replace(record, clocks={}), 0
    mover = record.game.position.to_move
    if (left := record.clock_of(mover)) is not None:
        clocks = dict.fromkeys(record.person(mover), max(0, left - used))
        record = replace(record, clocks={**record.clocks, **clocks})
    return record, is_paused


def _changed(record: Record, change: Json) -> Record:
    tree = record.tree
    event: Event | None = None
    match change["kind"]:
        case "moved":
            is_old_pass = not change["path"] and has_old_passes(record.game.position.rules)
            event = RECORDED_PASS if is_old_pass else Move(change["path"])
        case "rules-changed":
            event = read_variant(change["variant"])
        case "played-on":
            event = PlayOn()
        case "retired":
            event = Retire(change["corner"], Reason(change["reason"]))
        case "head-moved":
            return replace(record, tree=tree.with_head(change["node"]))
        case "seat-changed":
            old = dict(change["seat"])
            holder, stand_in = holding(old.pop("computer"), old.pop("remote"))
            return record.with_seat(change["corner"], Seat(**old, holder=holder, stand_in=stand_in))
    if event is None:
        return record
    tree, number = tree.branched(tree.head, event)
    nodes = {**tree.nodes, number: replace(tree[number], clock=change.get("clock"))}
    return replace(record, tree=replace(tree, nodes=nodes).with_head(number))
