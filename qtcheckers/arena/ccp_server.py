"""Our side of CCP, as an engine: `qtcheckers ccp`."""

import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

from ..core.errors import InputError, shorten
from ..core.move import Move
from ..core.position import CLASSIC, Position, can_move
from ..players.api import Thought
from ..players.ccp_client import NO_MOVE
from ..players.faults import Cancelled, Fault
from ..players.player import Question, greedy_move
from .entrants import Entrant

MOVES_TO_PLAN_FOR = 25  # a move's share of the clock
DEFAULT_SECONDS, LONGEST_SECONDS = 1.0, 3600.0


def serve(entrant: Entrant, lines: Iterable[str], say: Callable[[str], None]) -> None:
    with closing(_Server(entrant, say)) as server:
        for line in lines:
            words = line.lstrip("\ufeff").lower().split()
            if words == ["quit"]:
                server.stop()
                break
            try:
                server.obey(words)
            except (InputError, Fault) as error:
                say(f"info string error: {error}")


class _Server:
    def __init__(self, entrant: Entrant, say: Callable[[str], None]) -> None:
        self._player, self._say = entrant.player(), say
        self._position: Position | None = Position.start()
        self._cancel = threading.Event()
        self._search: threading.Thread | None = None
        self._is_endless = False

    def obey(self, words: list[str]) -> None:
        match words:
            case ["ccp"]:
                self._say(f"id name QtCheckers {self._player.entry.name}")
                for option in self._player.entry.options:
                    self._say(f"option name {option.name} default {option.default}")
                self._say("ccpok")
            case ["isready"]:
                if not (self._search and self._search.is_alive()):
                    self._player.prepare(CLASSIC, threading.Event())
                self._say("readyok")
            case ["position", *rest]:
                self._position = None  # after a bad position, never answer for the one before
                self._position = _read_position(rest)
            case ["go", *limits]:
                self._go(dict(pairwise([*limits, ""])))
            case ["stop"]:
                self.stop()
            case ["setoption", "name", name, "value", *value]:
                values = self._player.entry.read_options({name: " ".join(value)}, strict=True)
                self._player.options |= {k: v for k, v in values.items() if k.lower() == name}

    def stop(self) -> None:
        self._cancel.set()
        self._wait()

    def close(self) -> None:
        self._wait()
        self._player.close()

    def _wait(self) -> None:
        if self._is_endless:
            self._cancel.set()
        if self._search:
            self._search.join()

    def _go(self, limits: dict[str, str]) -> None:
        self._wait()
        position = self._position
        if not position or not can_move(position):
            self._say(f"bestmove {NO_MOVE}")
            return
        numbers = {key: int(text) for key, text in limits.items() if _is_number(text)}
        self._cancel, self._is_endless = threading.Event(), "infinite" in limits
        clock = numbers.get("btime" if position.to_move else "wtime")
        if "movetime" in numbers:
            seconds = numbers["movetime"] / 1000
        elif clock is not None:
            seconds = clock / 1000 / MOVES_TO_PLAN_FOR
        elif self._is_endless or (
            {"nodes", "depth"} & numbers.keys() & self._player.options.keys()
        ):
            seconds = LONGEST_SECONDS
        else:
            seconds = DEFAULT_SECONDS
        question = Question(position, seconds, str(position), self._cancel, self._tell)
        self._search = threading.Thread(target=self._think, args=(question, numbers))
        self._search.start()

    def _think(self, question: Question, numbers: dict[str, int]) -> None:
        """`nodes` and `depth` reach a strategy through its options of those names."""
        options = self._player.options
        limits = {
            k: max(1, numbers[k]) for k in ("nodes", "depth") if k in numbers and k in options
        }
        self._player.options = options | limits
        move = None
        try:
            with suppress(Cancelled):
                move = self._player.choose(question)
        except Fault as fault:
            self._say(f"info string error: {fault}")
        self._player.options = options
        self._say(f"bestmove {move or greedy_move(question.position, Random(0))}")

    def _tell(self, thought: Thought) -> None:
        score = None if thought.score is None else round(100 * thought.score)
        parts = {"depth": thought.depth, "nodes": thought.nodes, "score": score}
        words = [f"{key} {value}" for key, value in parts.items() if value is not None]
        self._say(" ".join(["info", *words, "pv", *map(str, thought.line)]))


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 13


def _read_position(words: list[str]) -> Position:
    moves = words[words.index("moves") + 1 :] if "moves" in words else []
    match words:
        case ["startpos", *_]:
            position = Position.start()
        case ["cells", cells, "player", "0" | "1" as player, *_] if set(cells) <= set(".01"):
            position = Position.parse(f"{cells} {player}".replace("1", "3"))
        case _:
            raise InputError(f"can't read the position {shorten(' '.join(words))}")
    for text in moves:
        waiting = 3 - position.to_move
        position = position.play(Move.parse("pass" if text == NO_MOVE else text))
        position = replace(position, to_move=waiting)
    return position
