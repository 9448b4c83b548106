"""A member's own copy of a table's game, which checks the host's events by the rules."""

from collections import defaultdict
from dataclasses import dataclass

from ..core.errors import InputError
from ..referee import Policy, State
from ..referee.events import Advance, Event, HeadMoved, Moved
from ..referee.undoing import is_forced
from . import commands, messages
from .denials import Denial, require


@dataclass(frozen=True)
class Update:
    """A table after a change."""

    state: State
    company: messages.Company
    view: messages.View
    advances: int | None  # by how many nodes the game's line has grown; None if it is another line


class Dropped:
    """The connection is lost, and is trying to get back. An update will say that it has."""


Heard = Update | Dropped | messages.Said | messages.Refused


class Replica:
    """Owns the state that the events so far lead to, and the moves that its member has sent."""

    def __init__(self, policy: Policy) -> None:
        self.last: Update | None = None
        self._policy = policy
        self._state: State | None = None
        self._game: object = None  # that the events start from
        self._last_event: Event | None = None
        self._company: messages.Company | None = None
        self._advances: int | None = None
        self._sent: defaultdict[int, set[tuple[int, ...]]] = defaultdict(set)  # ends, by moment

    def note(self, command: commands.Command) -> None:
        if isinstance(command, commands.Play):
            self._sent[command.moment].add(_ends(command.path))

    def take_in(self, news: messages.News) -> Heard | None:
        """A view completes an update. Raises InputError if the host breaks the rules."""
        match news:
            case messages.Welcome():
                self._catch_up(news)
            case messages.Ruled(event):
                self._replay(event)
            case messages.Company():
                self._company = news
            case messages.View():
                if not (self._state and self._company) or news.number != self._state.number:
                    raise InputError(Denial.CHEATED)
                self.last = Update(self._state, self._company, news, self._advances)
                self._advances = 0
                return self.last
            case _:
                return news
        return None

    def _catch_up(self, welcome: messages.Welcome) -> None:
        number, game = welcome.number, (welcome.game.given, welcome.number)
        if not self._state or game != self._game:
            self._state = State(welcome.game.record, self._policy, number, moment=number)
            self._game, self._advances, self.last = game, None, None
        known = self._state.number - number
        require(
            not known or welcome.events[known - 1 : known] == [self._last_event], Denial.RESTORED
        )
        for event in welcome.events[known:]:
            self._replay(event)

    def _replay(self, event: Event) -> None:
        if not (state := self._state):
            raise InputError(Denial.CHEATED)
        if isinstance(event.change, Moved) and self._is_ours_to_choose(state):
            require(_ends(event.change.path) in self._sent[state.moment], Denial.CHEATED)
        if isinstance(event.change, Moved) and event.change.finished:
            is_redo = self.last and self.last.view.allows(commands.GoTo())
            require(state.game.variant.house_rule or is_redo, Denial.CHEATED)
        try:
            self._state, self._last_event = state.after(event), event
        except InputError:
            raise InputError(Denial.CHEATED) from None
        if isinstance(event.change, HeadMoved):
            self._advances = None
        elif isinstance(event.change, Advance) and self._advances is not None:
            self._advances += 1

    def _is_ours_to_choose(self, state: State) -> bool:
        """Alone at a table, moves also come with a Redo."""
        corner = state.game.position.to_move
        if not self.last or self.last.view.allows(commands.GoTo()) or state.seat(corner).computer:
            return False
        is_ours = any(seat.corner == corner and seat.is_yours for seat in self.last.view.seats)
        return is_ours and not is_forced(state.game)


def _ends(path: tuple[int, ...]) -> tuple[int, ...]:
    return path[:1] + path[-1:]
