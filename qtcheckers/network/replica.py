"""A client's own copy of a table's game, which checks the host's events by the rules."""

from collections import defaultdict

from ..core.errors import InputError
from ..referee import FAMILY, State
from ..referee.events import Event, Moved
from ..referee.undoing import is_forced
from ..table import commands
from ..table.denials import Denial, require
from ..table.messages import View, Welcome


class Replica:
    """Owns the state that the events so far lead to, and the moves that its member has sent.

    Its methods raise InputError if the host breaks the rules.
    """

    def __init__(self) -> None:
        self.view: View | None = None
        self._state: State | None = None
        self._sent: defaultdict[int, set[tuple[int, ...]]] = defaultdict(set)  # ends, by moment

    def note(self, command: commands.Command) -> None:
        if isinstance(command, commands.Play):
            self._sent[command.moment].add(_ends(command.path))

    def begin(self, welcome: Welcome) -> None:
        self._state = State(welcome.game.record, FAMILY, welcome.number, moment=welcome.number)
        self.view = None  # while we were away, a level or another device may have moved for us
        for event in welcome.events:
            self._replay(event)

    def follow(self, view: View) -> State:
        require(self._state, Denial.FOR_BROWSERS)  # that port sends no game
        for event in view.events:
            self._replay(event)
        if not self._state or view.number != self._state.number:
            raise InputError(Denial.CHEATED)
        self.view = view
        return self._state

    def _replay(self, event: Event) -> None:
        state, change = self._state, event.change
        if not state:
            raise InputError(Denial.CHEATED)
        may_redo = not self.view or self.view.offer("go-to")
        if isinstance(change, Moved) and not may_redo:
            was_sent = _ends(change.path) in self._sent[state.moment]
            require(was_sent or not self._is_ours_to_choose(state), Denial.CHEATED)
            require(state.game.variant.house_rule or not change.finished, Denial.CHEATED)
        try:
            self._state = state.after(event)
        except InputError:
            raise InputError(Denial.CHEATED) from None

    def _is_ours_to_choose(self, state: State) -> bool:
        corner, seats = state.game.position.to_move, self.view.seats if self.view else []
        is_ours = any(seen.corner == corner and seen.is_yours for seen in seats)
        return is_ours and not (state.seat(corner).computer or is_forced(state.game))


def _ends(path: tuple[int, ...]) -> tuple[int, ...]:
    return path[:1] + path[-1:]
