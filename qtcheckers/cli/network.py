"""`serve`, `invite` and `join`."""

import asyncio
import json
import sys
from argparse import Namespace
from pathlib import Path

from .. import _folders
from ..core.errors import InputError
from ..formats.disk import read_text
from ..formats.record import COLOURS, Record, Seat
from ..network import limits
from ..network.certificates import Identity, given_identity, own_identity
from ..network.hosting import serve_for_ever
from ..network.invitations import DEFAULT_PORT, Invitation, is_loopback_host, read_address
from ..network.server import Options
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
    return None if chosen.plain or is_loopback_host(chosen.host) else own_identity(folder)


def invite(chosen: Namespace) -> None:
    from ..session.bots import open_table  # late: a server needs nothing of the arena
    from .where import where

    position, variant, _ = where(chosen)
    colours = zip(position.order, COLOURS, strict=False)
    record = Record.begin(
        variant, position, {c: Seat(colour, remote=True) for c, colour in colours}
    )
    invitation = open_table(read_address(chosen.address), record, _read_key(chosen.key_file))
    print(invitation, Invitation.parse(invitation).link, sep="\n")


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
