"""Our side of CCP, as an engine: `qtcheckers ccp`."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from ..core.errors import IllegalMove, InputError, shorten
from ..core.move import Move
from ..core.position import CLASSIC, Position, can_move
from ..players.api import Option, Thought
from ..players.ccp_client import NO_MOVE, read_move
from ..players.child import CANCEL_SECONDS
from ..players.faults import Cancelled, Fault
from ..players.player import Question
from ..referee.state import MOVES_TO_PLAN_FOR
from .entrants import Entrant, bundled

DEFAULT_SECONDS, LONGEST_SECONDS = 1.0, 3600.0

History = list[tuple[Position, Move]]


def serve(entrant: Entrant, lines: Iterable[str], say: Callable[[str], None]) -> None:
    server = _Server(entrant, say)
    try:
        for line in lines:
            words = line.lstrip("\ufeff").lower().split()
            if words == ["quit"]:
                server.stop()
                break
            try:
                server.obey(words)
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
        self._knows_cp = False

    def obey(self, words: list[str]) -> None:
        match words:
            case ["ccp"]:
                self._say(f"id name QtCheckers {self._player.entry.name}")
                for option in self._player.entry.options:
                    self._say(_option_line(option))
                self._say("ccpok")
            case ["protocol"]:
                self._knows_cp = True
                self._say("protocol ccp 1")
            case ["isready"]:
                if not (self._search and self._search.is_alive()):
                    self._player.prepare(CLASSIC, threading.Event())
                self._say("readyok")
            case ["position", *rest]:
                self._position = None  # after a bad position, never answer for the one before
                self._position, self._history = _read_position(rest)
            case ["go", *limits]:
                self._go(dict(pairwise([*limits, ""])))
            case ["stop"]:
                self.stop()
            case ["setoption", "name", name, "value", *value]:
                values = self._player.entry.read_options({name: " ".join(value)}, strict=True)
                self._player.options |= {k: v for k, v in values.items() if k.lower() == name}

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
        numbers = {key: int(text) for key, text in limits.items() if _is_number(text)}
        self._is_endless = "infinite" in limits
        history = self._follow_on(position)
        seconds = self._seconds(position, numbers)
        self._last = Question(
            position, seconds, str(position), listener=self._tell, history=history
        )
        self._search = threading.Thread(target=self._think, args=(self._last, numbers), daemon=True)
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

    def _seconds(self, position: Position, numbers: dict[str, int]) -> float:
        clock = numbers.get("btime" if position.to_move else "wtime")
        if "movetime" in numbers:
            return numbers["movetime"] / 1000
        if clock is not None:
            return clock / 1000 / MOVES_TO_PLAN_FOR
        has_other_limit = {"nodes", "depth"} & numbers.keys() & self._player.options.keys()
        return LONGEST_SECONDS if self._is_endless or has_other_limit else DEFAULT_SECONDS

    def _think(self, question: Question, numbers: dict[str, int]) -> None:
        """`nodes` and `depth` reach a strategy through its options of those names."""
        options = self._player.options
        limits = {
            k: max(1, numbers[k]) for k in ("nodes", "depth") if k in numbers and k in options
        }
        self._player.options = options | limits
        with suppress(Cancelled):
            try:
                move = self._player.choose(question)
            except Fault as fault:
                self._say(f"info string error: {fault}")
                move = bundled("greedy").player().choose(replace(question, listener=None))
            self._player.options = options
            self._say(f"bestmove {move}")

    def _tell(self, thought: Thought) -> None:
        counts = {"depth": thought.depth, "nodes": thought.nodes}
        words = [f"{key} {value}" for key, value in counts.items() if value is not None]
        if thought.score is not None:
            score = round(max(-1e9, min(1e9, 100 * thought.score)))
            # A script for release 1 reads the number after the first `score`, or after the last.
            both = f"score {score} score cp {score} score {score}"
            words.append(f"score cp {score}" if self._knows_cp else both)
        self._say(" ".join(["info", *words, "pv", *map(str, thought.line)]))


def _option_line(option: Option) -> str:
    if isinstance(option.default, bool):
        terms = f"check default {str(option.default).lower()}"
    elif isinstance(option.default, int):
        terms = f"spin default {option.default} min {int(option.low)} max {int(option.high)}"
    elif option.choices:
        terms = " var ".join([f"combo default {option.default}", *option.choices])
    else:
        terms = f"string default {option.default}"
    return f"option name {option.name} type {terms}"


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 13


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
