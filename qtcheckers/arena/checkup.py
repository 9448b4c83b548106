"""`plugins check`: plays a plugin through everything it claims, and notes what goes wrong."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from random import Random

from ..core.game import Game
from ..core.move import Move
from ..core.position import Position, can_move
from ..core.rules import Variant
from ..players.api import choices
from ..players.child import CANCEL_SECONDS
from ..players.entries import Entry
from ..players.faults import Cancelled, Fault
from ..players.player import HostedPlayer, Question, greedy_move

OVERRUN_SECONDS = 0.1  # allowed on top of a turn's time
STOP_AFTER_SECONDS, STOP_TURN_SECONDS = 0.05, 5.0
MOST_ROUNDS = 80


@dataclass(frozen=True)
class Finding:
    problem: str
    position: Position
    details: str = ""


def tables(entry: Entry, variants: Sequence[Variant]) -> Iterator[tuple[Variant, Position]]:
    for variant in variants:
        for players in sorted(variant.rules.player_counts):
            if entry.plays(variant.name, players):
                for partners in (False, True) if players in (4, 6) else (False,):
                    yield variant, Position.start(players, variant.rules, partners=partners)


def check_table(entry: Entry, variant: Variant, start: Position, seconds: float) -> list[Finding]:
    """One game against `greedy`, with the plugin in the last seat, and one order to stop."""
    findings: list[Finding] = []
    game, random = Game.begin(variant, start), Random(0)
    choices(start)  # loading our kernel must not count as the plugin's time
    with closing(HostedPlayer(entry, entry.read_options({}, strict=True))) as player:
        try:
            player.prepare(variant.rules, threading.Event())
            while not game.end and game.rounds < MOST_ROUNDS:
                position = game.position
                if position.to_move != start.order[-1] or not can_move(position):
                    game = game.apply(greedy_move(position, random))
                    continue
                began = time.perf_counter()
                move = _ask(player, Question(position, seconds, game.move_count))
                taken = time.perf_counter() - began
                if taken > seconds + OVERRUN_SECONDS and not findings:
                    problem = f"overrun: it took {taken:.2f} s for a move of {seconds:g} s"
                    findings.append(Finding(problem, position))
                    break
                game = game.apply(move)
            game = Game.begin(variant, start)
            findings += _check_stop(player, start)
        except Fault as fault:
            findings.append(Finding(fault.cause, game.position, fault.details))
    return findings


def _ask(player: HostedPlayer, question: Question) -> Move:
    return player.analyse(question).best if player.entry.is_analyst else player.choose(question)


def _check_stop(player: HostedPlayer, position: Position) -> list[Finding]:
    question = Question(position, STOP_TURN_SECONDS)
    timer = threading.Timer(STOP_AFTER_SECONDS, question.cancel.set)
    timer.start()
    try:
        _ask(player, question)
    except Cancelled:
        if not player.is_running:
            problem = f"ignored stop: still thinking {CANCEL_SECONDS:g} s after should_stop()"
            return [Finding(problem, position)]
    finally:
        timer.cancel()
    return []
