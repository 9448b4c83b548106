"""Keeps the scene in step with the cursor, and takes people's moves.

It shows the moves that it has missed one after another. The game never waits for it.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from ...core.game import Game
from ...core.move import Move
from ...core.standings import excused_holes
from ...session.cursor import Cursor
from ...session.preferences import Preferences
from ...session.session import Session
from ..look.dragons import Mood
from ..look.themes import Looks
from ..words.names import Names
from ..words.phrases import clock_text
from .dealing import Dealing
from .hops import Hops
from .marks import Arrow, Mark
from .picker import Picker
from .plates import Clock, Plate
from .scene import BoardScene
from .view import BoardView

_BOTTOM = 3
_CLOCK_MILLISECONDS, _LOW_SECONDS = 200, 10
_MOST_QUEUED = 8  # further behind than this, it jumps


class BoardPresenter(QObject):
    """Owns the scene, the view and the queue of moves to show."""

    shown_changed = Signal()
    ticked = Signal()
    arrived = Signal(object)  # the game's next moment has just been shown

    def __init__(
        self,
        session: Session,
        cursor: Cursor,
        looks: Looks,
        preferences: Preferences,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._session, self._cursor = session, cursor
        self._looks, self._preferences = looks, preferences
        self.scene = BoardScene(looks.now, self)
        self.view = BoardView(self.scene)
        self.hops, self.dealing = Hops(self.scene), Dealing(self.scene)
        self.picker = Picker(self.view, self.scene, self._hurry)
        self.shown: Game | None = None
        self._faces: list[int] | None = None  # the people for whom the board was turned
        self._queue: deque[tuple[Game, bool]] = deque()  # and whether each is news
        self.picker.picked.connect(cursor.play)
        self.hops.finished.connect(self._land)
        session.opened.connect(self._begin)
        session.advanced.connect(self._queue_news)
        cursor.shown_changed.connect(self._follow)
        looks.changed.connect(self._restyle)
        preferences.edited.connect(self._follow)
        self._ticker = QTimer(self, interval=_CLOCK_MILLISECONDS)
        self._ticker.timeout.connect(self._show_clocks)
        self._follow()

    @property
    def is_settled(self) -> bool:
        """Whether the scene shows the cursor's moment."""
        return self._session.is_open and not self._queue and self.shown is self._cursor.game

    def replay(self) -> None:
        """Shows the last move again."""
        game = self._cursor.game
        moved = (m for m in game.backwards() if isinstance(m.event, Move) and not m.event.is_pass)
        if (last := next(moved, None)) and last.previous:
            self._jump(last.previous)
            self._queue += ((step, False) for step in game.moments()[len(last.moments()) - 1 :])
            self._follow()

    def replay_move(self, number: int) -> None:
        """That one of the game's, counted from 1."""
        tree = self._session.state.tree
        nodes = [node for node in tree.ancestry(tree.head) if tree[node].game.move_count == number]
        if nodes:
            self._cursor.look_at(nodes[-1])
            self.replay()

    def turn_board(self, sixths: int) -> None:
        self._catch_up()
        self.picker.clear()
        self.scene.set_turn(self.scene.turn + sixths)
        self._preferences.remember_turn(self._session.state.record.id, self.scene.turn)

    def _begin(self, _: object) -> None:
        self._queue.clear()
        self.hops.cancel()
        self.picker.offer(None)
        self.shown = self._faces = None

    def _queue_news(self, node: int) -> None:
        game = self._session.state.tree[node].game
        if (
            self._cursor.is_at_head
            and self._last is game.previous
            and len(self._queue) < _MOST_QUEUED
        ):
            self._queue.append((game, True))
        else:
            self.arrived.emit(game)

    @property
    def _last(self) -> Game | None:
        return self._queue[-1][0] if self._queue else self.shown

    def _follow(self) -> None:
        """Where no news has led to the cursor, it has moved: by one move, or in a leap."""
        session = self._session
        if not session.is_open:
            self._begin(None)
            return
        own = [seen.corner for seen in session.view.seats if seen.is_yours and seen.seat.remote]
        if self._faces != own:  # at first, and when a guest takes a seat
            self._faces = own
            self._face_the_people()
        target = self._cursor.game
        if self._last and target.previous is self._last:
            self._queue.append((target, False))
        elif target is not self._last:
            is_new = not (self.shown or target.move_count or session.state.policy.goal)
            self._jump(target)
            if is_new and not self._preferences.now.reduced_motion:
                self.dealing.begin()
        self._show_clocks()
        self._go_on()

    def _show_clocks(self) -> None:
        """Those of the game as it stands, whatever the board shows."""
        clocks = dict(self._clocks()) if self._session.is_open else {}
        self.scene.show_clocks(clocks)
        self.ticked.emit()
        if not any(clock.is_running for clock in clocks.values()):
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    def _clocks(self) -> Iterator[tuple[int, Clock]]:
        state = self._session.state
        for person in state.record.people:
            if (left := state.time_left(person[0], self._session.now)) is not None:
                runs = state.clock_runs and state.game.position.to_move in person
                yield person[0], Clock(clock_text(left), runs, runs and left < _LOW_SECONDS)

    def _face_the_people(self) -> None:
        """Unless the board was turned by hand, a lone person sits at the bottom."""
        session = self._session
        self._catch_up()
        people = [p for p in session.state.record.people if p[0] in session.people_here]
        goal = session.state.policy.goal
        remembered = self._preferences.now.board_turns.get(session.state.record.id)
        if remembered is not None:
            self.scene.set_turn(remembered)
        elif goal or len(people) == 1:
            self.scene.set_turn(
                _BOTTOM - (session.state.tree.start.opening.owner if goal else people[0][0])
            )
        else:
            self.scene.set_turn(0)

    def _go_on(self) -> None:
        while self._queue and not self.hops.is_running:
            move, settings = self._queue[0][0].event, self._preferences.now
            walked, self.picker.walked = self.picker.walked, ()
            path = move.path if isinstance(move, Move) else ()
            first_hop = len(walked) - 1 if walked and path[: len(walked)] == walked else 0
            if isinstance(move, Move) and first_hop < len(path) - 1 and not settings.reduced_motion:
                self.picker.offer(None)
                self.scene.place_marbles()
                self.hops.start(move, settings.speed * len(self._queue), first_hop)
            else:
                self._show_next()
        if not self._queue:
            self._settle()
        self.shown_changed.emit()

    def _land(self) -> None:
        self._show_next()
        self._go_on()

    def _show_next(self) -> None:
        game, is_news = self._queue.popleft()
        self._draw(game)
        if is_news:
            self.arrived.emit(game)

    def _hurry(self) -> None:
        """A person who is quicker than the animation cuts it short."""
        if self._session.is_open and self._cursor.movable:
            self._catch_up()

    def _catch_up(self) -> None:
        while self.hops.is_running:
            self.hops.finish()

    def _jump(self, game: Game) -> None:
        self._queue.clear()
        self.hops.cancel()
        self._draw(game)
        self.scene.place_marbles()

    def _settle(self) -> None:
        cursor = self._cursor
        movable = cursor.movable
        self._draw(cursor.game)
        if movable and cursor.is_at_head and self._preferences.now.follow_human:
            self.scene.set_turn(_BOTTOM - movable.position.to_move)
        seats, settings = self._session.state.record.seats, self._preferences.now
        self.picker.hop_speed = 0 if settings.reduced_motion else settings.speed
        if movable:
            help_ = settings.help_for(seats[movable.position.to_move])
            if (goal := self._session.state.policy.goal) and goal.hides_destinations:
                help_ = replace(help_, lights=False)
            ruling = self._session.ruling if cursor.is_at_head else None
            self.picker.offer(movable.position, help_, ruling)
        else:
            self.picker.offer(None)

    def _draw(self, game: Game) -> None:
        if game is not self.shown:
            self.picker.offer(None)
        state, self.shown = self._session.state, game
        record, names = state.record, Names(state.record, self._looks.now)
        aiming = game.opening.owner if state.policy.goal else game.position.owner
        slots = {corner: seat.colour for corner, seat in record.seats.items()}
        self.scene.show_position(game.position, slots)
        target = () if game.end else sorted(game.position.rules.target_of(aiming))
        self.scene.ring(Mark.TARGET, target, aiming)
        self.scene.draw_arrows(Mark.TRAILS, self._trails(game))
        excused = (
            hole for corner in game.position.finished for hole in excused_holes(game, corner)
        )
        self.scene.ring(Mark.EXCUSED, sorted(excused) if game.position.finished else ())
        self.scene.show_plates(
            {
                corner: Plate(
                    names[corner],
                    names.team_letter(game.position.team(corner)),
                    record.seats[corner].computer,
                    mood_of(game, corner),
                )
                for corner in record.seats
            }
        )

    def _trails(self, game: Game) -> list[Arrow]:
        """Every move since the last turn of the person who moves next, all but the latest faint."""
        session, cursor, position = self._session, self._cursor, game.position
        turn = position.order.index(position.to_move)
        coming = position.order[turn:] + position.order[:turn]
        viewer = next((corner for corner in coming if corner in session.people_here), None)
        most = len(coming) - 1 if viewer is not None and cursor.is_at_head and not game.end else 1
        arrows: list[Arrow] = []
        for moment in islice(game.backwards(), 2 * len(coming)):
            if moment.previous and isinstance(moment.event, Move):
                before = moment.previous.position
                if arrows and (len(arrows) >= most or before.to_move == viewer):
                    break
                style: Literal["faint", "plain"] = "faint" if arrows else "plain"
                arrows.append(Arrow(moment.event.path, before.owner, 3.2, style=style))
        return arrows[::-1]

    def _restyle(self) -> None:
        self._catch_up()
        self.picker.clear()
        self.scene.set_look(self._looks.now)
        self._follow()


def mood_of(game: Game, corner: int) -> Mood:
    if game.end:
        return Mood.WIN if corner in game.winners else Mood.IDLE
    return Mood.TURN if corner == game.position.to_move else Mood.IDLE
