"""Our side of CCP, as an engine: `qtcheckers ccp`."""

import re
import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise

from ..core.errors import IllegalMove, InputError, shorten
from ..core.move import Move
from ..core.position import CLASSIC, Position, can_move
from ..players.api import Thought
from ..players.ccp_client import NO_MOVE, read_move
from ..players.ccp_options import option_line
from ..players.child import CANCEL_SECONDS
from ..players.faults import Cancelled, Fault
from ..players.player import Question
from ..referee.state import MOVES_TO_PLAN_FOR
from .entrants import Entrant, bundled

DEFAULT_SECONDS, LONGEST_SECONDS = 1.0, 3600.0
_LARGEST_COUNT = 10**9
_NUMBER = re.compile(r"[-+]?\d+(\.\d*)?(e[-+]?\d+)?")
_SET_OPTION = re.compile(r"setoption\s+name\s+(\S+)\s+value(?:\s+(.*))?", re.IGNORECASE)

History = list[tuple[Position, Move]]


def serve(entrant: Entrant, lines: Iterable[str], say: Callable[[str], None]) -> None:
    server = _Server(entrant, say)
    try:
        for line in lines:
            line = line.lstrip("\ufeff").strip()
            if line.lower() == "quit":
                server.stop()
                break
            try:
                server.obey(line)
            except (InputError, Fault) as error:
                say(f"info string error: {error}")
        server.close()
    except BaseException:
        server.abandon()
        raise


class _Server:
    """Owns the strategy, the game so far, and the thread that searches."""

    def __init__(self, entrant: Entrant, say: Callable[[str], None]) -> None:
        self._player, self._say = entrant.player(), say
        self._position: Position | None = Position.start()
        self._history: History = []
        self._last: Question | None = None
        self._search: threading.Thread | None = None
        self._is_endless = False
        self._options = dict(entrant.options)  # for the next search

    def obey(self, line: str) -> None:
        match line.lower().split():
            case ["ccp"]:
                self._say(f"id name QtCheckers {self._player.entry.name}")
                for option in self._player.entry.options:
                    self._say(option_line(option))
                self._say("ccpok")
            case ["protocol"]:
                self._say("protocol ccp 1")
            case ["isready"]:
                if not (self._search and self._search.is_alive()):
                    self._player.set_options(self._options)
                    self._player.prepare(CLASSIC, threading.Event())
                self._say("readyok")
            case ["position", *rest]:
                self._position = None  # after a bad position, never answer for the one before
                self._position, self._history = _read_position(rest)
            case ["go", *limits]:
                self._go(dict(pairwise([*limits, ""])))
            case ["stop"]:
                self.stop()
            case ["setoption", *_] if match := _SET_OPTION.fullmatch(line):
                name, value = match[1].lower(), match[2] or ""
                values = self._player.entry.read_options({name: value}, strict=True)
                self._options |= {k: v for k, v in values.items() if k.lower() == name}

    def stop(self) -> None:
        if self._last:
            self._last.hurry.set()
        self._wait()

    def close(self) -> None:
        self._wait()
        self._player.close()

    def abandon(self) -> None:
        if self._last:
            self._last.cancel.set()
        self._wait()
        self._player.close(CANCEL_SECONDS)

    def _wait(self) -> None:
        if self._last and self._is_endless:
            self._last.hurry.set()
        if self._search:
            self._search.join()

    def _go(self, limits: dict[str, str]) -> None:
        self._wait()
        position = self._position
        if not position or not can_move(position):
            self._say(f"bestmove {NO_MOVE}")
            return
        numbers = {key: float(text) for key, text in limits.items() if _NUMBER.fullmatch(text)}
        self._player.set_options(self._options)
        counts = {
            key: int(max(1, min(_LARGEST_COUNT, numbers[key])))
            for key in ("nodes", "depth")
            if key in numbers and key in self._options
        }
        allowed = _seconds_allowed(position, numbers)
        self._is_endless = "infinite" in limits and allowed is None
        unlimited = LONGEST_SECONDS if self._is_endless or counts else DEFAULT_SECONDS
        self._last = Question(
            position,
            unlimited if allowed is None else allowed,
            str(position),
            listener=self._tell,
            history=self._follow_on(position),
        )
        terms = self._last, counts, allowed is not None
        self._search = threading.Thread(target=self._think, args=terms, daemon=True)
        self._search.start()

    def _follow_on(self, position: Position) -> History:
        """The game so far. CCP has no word for a new game, so a jump begins one."""
        last = self._last
        between = _moves_between(last.position, position) if last else []
        if between is None:
            self._player.end_game()
        if self._history or not last or between is None:
            return self._history
        return [*last.history, *between]

    def _think(self, question: Question, counts: dict[str, int], is_timed: bool) -> None:
        """`nodes` and `depth` reach a strategy through its options of those names."""
        options = self._player.options
        self._player.options = options | counts
        alarm = threading.Timer(question.seconds, question.hurry.set)  # those ignore the clock
        if is_timed:
            alarm.start()
        try:
            move = self._player.choose(question)
        except Fault as fault:
            self._say(f"info string error: {fault}")
            move = bundled("greedy").player().choose(replace(question, listener=None))
        except Cancelled:
            return
        finally:
            alarm.cancel()
            self._player.options = options
        self._say(f"bestmove {move}")

    def _tell(self, thought: Thought) -> None:
        counts = {"depth": thought.depth, "nodes": thought.nodes}
        words = [f"{key} {value}" for key, value in counts.items() if value is not None]
        if thought.score is not None:
            score = round(max(-1e9, min(1e9, 100 * thought.score)))
            words.append(f"score cp {score}")
        self._say(" ".join(["info", *words, "pv", *map(str, thought.line)]))


def _seconds_allowed(position: Position, numbers: dict[str, float]) -> float | None:
    """The least that any limit gives. A clock may have run below zero."""
    limits = [numbers["movetime"]] if "movetime" in numbers else []
    clock = numbers.get("btime" if position.to_move else "wtime")
    if clock is not None:
        limits.append(clock / 2 if limits else clock / MOVES_TO_PLAN_FOR)
    return max(0.001, min(LONGEST_SECONDS, min(limits) / 1000)) if limits else None


def _played(position: Position, move: Move) -> Position:
    """The turn always passes, even to a player who has finished."""
    return replace(position.play(move), to_move=3 - position.to_move)


def _moves_between(before: Position, after: Position) -> History | None:
    """The move of each player, at most, that leads from one to the other; None if none does."""
    history: History = []
    while (before.cells, before.to_move) != (after.cells, after.to_move):
        was, now = (set(position.marbles(before.to_move)) for position in (before, after))
        if len(history) == 2 or len(was - now) > 1:
            return None
        try:
            move = before.check(Move([*(was - now), *(now - was)]))
        except IllegalMove:
            return None
        history.append((before, move))
        before = _played(before, move)
    return history


def _read_position(words: list[str]) -> tuple[Position, History]:
    match words:
        case ["startpos", *_]:
            position = Position.start()
        case ["cells", cells, "player", "0" | "1" as player, *_] if set(cells) <= set(".01"):
            position = Position.parse(f"{cells} {player}".replace("1", "3"))
        case _:
            raise InputError(f"can't read the position {shorten(' '.join(words))}")
    history = []
    for text in words[words.index("moves") + 1 :] if "moves" in words else []:
        history.append((position, position.check(read_move(text))))
        position = _played(*history[-1])
    return position, history
