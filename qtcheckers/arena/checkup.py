"""`plugins check`: plays a plugin through everything it claims, and notes what goes wrong."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from ..core.move import Move
from ..core.position import Position
from ..core.rules import Variant
from ..core.seating import TRIOS
from ..players.api import choices
from ..players.catalog import Catalog
from ..players.child import CANCEL_SECONDS
from ..players.entries import Entry
from ..players.faults import Cancelled, Fault
from ..players.house_rules import started
from ..players.player import HostedPlayer, Question
from .entrants import Entrant, bundled
from .games import ComputerGame, Pairing
from .surprises import surprises

OVERRUN_SECONDS = 0.1  # allowed on top of a turn's time
# A busy machine can hold any process up this long. A shorter delay counts only if it comes again.
HOLD_UP_SECONDS = 1.0
STOP_AFTER_SECONDS, STOP_TURN_SECONDS = 0.05, 5.0
MOST_ROUNDS = 80


@dataclass(frozen=True)
class Finding:
    """One problem, with the position that shows it."""

    problem: str
    position: str
    details: str = ""


class _Examined(HostedPlayer):
    """Counts an overrun as a fault, and lets an analyst play its best move."""

    def choose(self, question: Question) -> Move:
        self.prepare(question.position.rules, question.cancel)
        move, taken = self._timed(question)
        if OVERRUN_SECONDS < taken - question.seconds < HOLD_UP_SECONDS:
            move, taken = self._timed(question)
        if taken - question.seconds > OVERRUN_SECONDS:
            raise Fault(f"overrun: it took {taken:.2f} s for a move of {question.seconds:g} s")
        return move

    def _timed(self, question: Question) -> tuple[Move, float]:
        began = time.perf_counter()
        move = self.analyse(question).best if self.entry.is_analyst else super().choose(question)
        return move, time.perf_counter() - began


def seatings(entry: Entry, variants: Sequence[Variant]) -> Iterator[tuple[Variant, Position]]:
    for variant in variants:
        for players in sorted(variant.rules.player_counts):
            if entry.plays(variant.name, players):
                yield variant, Position.start(players, variant.rules)
                if players in (4, 6):
                    yield variant, Position.start(players, variant.rules, partners=True)
                if players == 6:
                    yield variant, Position.start(players, variant.rules, sides=TRIOS)


def check(
    ours: Entrant, variants: Sequence[Variant], seconds: float, catalog: Catalog
) -> Iterator[tuple[Variant, Position, Finding | None]]:
    """For each seating: a game against `greedy`, some odd positions, and one order to stop."""
    entry, greedy = ours.entry, bundled("greedy")
    choices(Position.start())  # loading our kernel must not count as the plugin's time
    with closing(_Examined(entry, ours.options)) as player:
        for variant, start in seatings(entry, variants):
            seats = dict.fromkeys(start.order, greedy) | {start.order[-1]: ours}
            players = {corner: greedy.player() for corner in seats} | {start.order[-1]: player}
            pairing = Pairing(variant, start, (), seats, seconds, "")
            with started(catalog.umpires.get(variant.name)) as umpire:
                finding = _play(ComputerGame(pairing, players, threading.Event(), umpire))
            if not (finding or variant.house_rule):
                finding = _surprise(player, start, seconds)
            yield variant, start, finding or _check_stop(player, start)
            player.end_game()


def _play(driver: ComputerGame) -> Finding | None:
    try:
        while driver.request and not driver.faults and driver.game.rounds < MOST_ROUNDS:
            driver.take_turn()
    except Fault as fault:  # of the house rule
        return Finding(fault.cause, str(driver.game.position), fault.details)
    return next((Finding(f.cause, f.position, f.details) for f in driver.faults), None)


def _surprise(player: HostedPlayer, start: Position, seconds: float) -> Finding | None:
    for name, position, history in surprises(start):
        player.end_game()
        try:
            player.choose(Question(position, seconds, history=history))
        except Fault as fault:
            return Finding(f"{name}: {fault.cause}", str(position), fault.details)
    player.end_game()
    return None


def _check_stop(player: HostedPlayer, position: Position) -> Finding | None:
    try:
        # Twice, because a busy machine can spoil one try.
        is_ignored = _ignores_stop(player, position) and _ignores_stop(player, position)
    except Fault as fault:
        return Finding(fault.cause, str(position), fault.details)
    problem = f"ignored stop: still thinking {CANCEL_SECONDS:g} s after should_stop()"
    return Finding(problem, str(position)) if is_ignored else None


def _ignores_stop(player: HostedPlayer, position: Position) -> bool:
    question = Question(position, STOP_TURN_SECONDS)
    timer = threading.Timer(STOP_AFTER_SECONDS, question.cancel.set)
    try:
        player.prepare(position.rules, question.cancel)
        timer.start()
        player.choose(question)
    except Cancelled:
        return not player.is_running
    finally:
        timer.cancel()
    return False
