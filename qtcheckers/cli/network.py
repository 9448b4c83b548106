"""`serve`, `invite` and `join`."""

import asyncio
import json
import re
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from .. import _folders
from ..core.errors import InputError
from ..formats.disk import read_text
from ..formats.notices import Notice
from ..formats.record import COLOURS, LADDER, LEVELS, STEP, Holder, Record, Seat, TimeControl
from ..library.ladder import ladder
from ..network import limits
from ..network.addresses import for_others
from ..network.certificates import Identity, given_identity, own_identity
from ..network.invitations import DEFAULT_PORT, Invitation, is_loopback_host, read_address
from ..network.server import Options
from ..network.serving import serve_for_ever
from ..network.tickets import Ticket
from ..players.faults import Fault
from .failures import complain


def serve(chosen: Namespace) -> None:
    if chosen.private_key and not chosen.certificate:
        raise InputError("--private-key goes with --certificate")
    folder = chosen.folder or _folders.home() / "server"
    options = Options(
        key=_read_key(chosen.key_file),
        most_tables=limits.MOST_TABLES if chosen.tables is None else chosen.tables,
        is_behind_proxy=chosen.behind_proxy,
        identity=_identity(chosen, folder),
        report=complain,
    )
    port = DEFAULT_PORT if chosen.port is None else chosen.port
    serving = serve_for_ever(chosen.host, port, folder, options, lambda at: print(at, flush=True))
    loop = asyncio.new_event_loop()
    try:
        loop.run_until_complete(serving)  # on Ctrl-C, the disk has it all already
    finally:
        loop.set_exception_handler(lambda *_: None)  # of the connections that are cut off now
        sys.unraisablehook = lambda _: None


def _identity(chosen: Namespace, folder: Path) -> Identity | None:
    if chosen.certificate and chosen.plain:
        raise InputError("--plain doesn't go with --certificate")
    if chosen.certificate:
        return given_identity(chosen.certificate, chosen.private_key)
    if chosen.plain or is_loopback_host(chosen.host):
        return None
    notices: list[Notice] = []
    identity = own_identity(folder, notices)
    for notice in notices:
        complain(str(notice))
    return identity


def invite(chosen: Namespace) -> None:
    from ..session.bots import open_table  # late: a server needs nothing of the arena
    from .where import where

    position, variant, _ = where(chosen)
    if len(chosen.computer) >= len(position.order):
        raise InputError("--computer must leave a seat for a guest")
    guests = len(position.order) - len(chosen.computer)
    seats = [Seat(colour, Holder.GUEST) for colour in COLOURS[:guests]]
    seats += map(_computer_seat, COLOURS[guests:], chosen.computer)
    record = Record.begin(variant, position, dict(zip(position.order, seats, strict=True)))
    record = replace(record, time_control=_read_clock(chosen.clock) if chosen.clock else None)
    address, key = read_address(chosen.address), _read_key(chosen.key_file)
    invitation = open_table(address, record, key, chosen.hints)
    invitation = replace(invitation, address=for_others(invitation.address))
    print(*filter(None, (invitation, invitation.link)), sep="\n")


def _computer_seat(colour: str, level: str) -> Seat:
    """A server runs nobody's plugin, so it is one of ours."""
    steps = {f"{LADDER}:{STEP}={step}": str(step) for step in ladder().steps}
    if level not in (*LEVELS, *steps):
        raise InputError(f"--computer is one of {', '.join(LEVELS)}, or level:step=1 to 20")
    seat = Seat(colour, Holder.STRATEGY)
    return seat.with_strategy(LADDER, steps[level]) if level in steps else seat.with_strategy(level)


def _read_clock(text: str) -> TimeControl:
    if not (found := re.fullmatch(r"(\d{1,6}(?:\.\d+)?)(?:\+(\d{1,6}))?", text, re.ASCII)):
        raise InputError("--clock is the seconds for each move, or MINUTES+SECONDS as in 5+3")
    if found[2]:
        return TimeControl(60 * float(found[1]), float(found[2]))
    return TimeControl(float(found[1]), each_move=True)


def join(chosen: Namespace) -> None:
    from ..arena.entrants import look_up
    from ..arena.match import check_seconds
    from ..session.bots import play_seat

    check_seconds(chosen.seconds)
    invitation = Invitation.parse(chosen.invitation)
    (entrant,), _ = look_up([chosen.strategy], "classic", chosen.third_party, chosen.allowance)
    ticket = Ticket(invitation.address, invitation.code, chosen.name or entrant.entry.name)
    try:
        game, corner = play_seat(ticket, entrant, chosen.seconds, complain)
    except Fault as fault:
        raise Fault(f"{entrant.label} failed: {fault}") from None
    if chosen.json:
        moves = [str(move) for move in game.moves()]
        print(
            json.dumps(
                {
                    "corner": corner,
                    "start": str(game.opening),
                    "moves": moves,
                    "winners": game.winners,
                }
            )
        )
    else:
        winners = " and ".join(map(str, game.winners)) or "none"
        print(f"Played corner {corner}. Won after {game.move_count} moves by corner {winners}.")


def _read_key(path: Path | None) -> str:
    """From a file, since anyone on this computer can read a command line."""
    try:
        key = read_text(path).strip() if path else ""
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    key = "\n".join(key.splitlines())  # the same key, whatever its line ends
    if path and not 0 < len(key) <= 200:
        raise InputError(f"{path}: a key has 1 to 200 characters")
    return key
