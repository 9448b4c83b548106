"""Tells what happens: in the messages, in sounds, and to screen readers."""

from PySide6.QtCore import QObject, Signal

from ...core.errors import Refusal
from ...core.game import Game
from ...core.move import Move
from ..board.presenter import BoardPresenter
from ..game.session import Session, Sitting
from ..look.themes import Looks
from ..plugins.catalog import Plugins
from ..support.language import tr
from ..support.preferences import Preferences
from ..support.sounds import Sounds
from ..support.speech import Speech
from ..words import phrases, results
from ..words.names import Names

_LONG_CHAIN = 4


class Narrator(QObject):
    """Owns what has been said once already."""

    began = Signal()
    said = Signal(str)
    alarmed = Signal(str)

    def __init__(
        self,
        session: Session,
        board: BoardPresenter,
        looks: Looks,
        preferences: Preferences,
        plugins: Plugins,
        sounds: Sounds,
        speech: Speech,
    ) -> None:
        super().__init__(board)
        self._session, self._looks = session, looks
        self._preferences = preferences
        self._plugins = plugins
        self._sounds = sounds
        self._speech = speech
        self._sitting: Sitting | None = None
        self._said_once: set[str] = set()
        session.changed.connect(self.follow)
        plugins.changed.connect(self.follow)
        session.refused.connect(self.refuse)
        board.arrived.connect(self._tell_the_news)
        board.hops.landed.connect(self._click)
        board.picker.refused.connect(self._refuse_move)
        board.picker.selected.connect(self._count_destinations)
        board.view.cursor_moved.connect(self._describe_hole)

    def say(self, text: str) -> None:
        self.said.emit(text)
        self._speech.say(text)

    def refuse(self, reason: str) -> None:
        self.say(tr(reason))
        self.alarmed.emit(tr(reason))  # the messages may be out of sight
        self._sounds.play("refusal")

    def follow(self) -> None:
        session = self._session
        if session.sitting is not self._sitting:
            self._sitting = session.sitting
            self._begin()
        if session.sitting and self._plugins.is_complete and session.state.policy.is_kept:
            self._explain_stand_ins()

    @property
    def _names(self) -> Names:
        return Names(self._session.state.record, self._looks.now)

    def _begin(self) -> None:
        session = self._session
        self._said_once.clear()
        self.began.emit()
        if not session.sitting or session.state.is_over:
            return
        self._speech.say(
            tr("{name} is to move.", name=self._names[session.state.game.position.to_move])
        )
        if session.people_here and self._preferences.now.way_to_move == "path":
            self.say(tr("Click a marble, then each landing. Double-click the last."))
        elif session.people_here:
            self.say(tr("Click a marble, then where it should go."))

    def _tell_the_news(self, game: Game) -> None:
        session, names, before = self._session, self._names, game.previous
        assert before
        text = phrases.event_text(game, names, self._looks.now.has_numbers)
        if isinstance(game.event, Move) and 1 < len(game.event.path) <= _LONG_CHAIN:
            self._speech.say(text)
        else:
            self.say(text)
        if isinstance(game.event, Move) and self._preferences.now.reduced_motion:
            self._click()
        if session.state.policy.goal:
            if session.state.verdict:
                self._sounds.play("win")
            return
        for corner in sorted(game.position.finished - before.position.finished):
            seat = session.state.record.seats[corner]
            is_one_of_several = session.state.record.shares_colours
            name = self._looks.now.colour_name(seat.colour) if is_one_of_several else names[corner]
            self.say(tr("{name} has finished.", name=name))
        if game.end:
            self.say(results.result_title(game, names))
            self._sounds.play("win")
            return
        if game.is_last_round and not before.is_last_round:
            self.said.emit(
                f"{tr('This is the last round')}. {results.last_round_text(game, names)}"
            )
        self._speech.say(tr("{name} is to move.", name=names[game.position.to_move]))
        if session.remote and game is session.state.game and session.awaits_person:
            self._sounds.play("turn")

    def _click(self) -> None:
        self._sounds.play("hop")

    def _refuse_move(self, refusal: Refusal) -> None:
        self.refuse(refusal.value)

    def _count_destinations(self, count: int) -> None:
        if count:
            self._speech.say(tr("Selected. Destinations: {count}", count=count))
        else:
            self.refuse(tr("That marble has nowhere to go."))

    def _describe_hole(self, hole: int) -> None:
        if self._session.sitting:
            position = self._session.node.game.position
            owner = position.at(hole)
            is_target = hole in position.rules.target_of(position.owner)
            text = phrases.hole_text(hole, None if owner is None else self._names[owner])
            self._speech.say(text + tr(", in your target") * is_target)

    def _explain_stand_ins(self) -> None:
        """Says which plugins of this game are missing, once all have had their chance to load."""
        state = self._session.state
        for corner, seat in state.record.seats.items():
            entry = self._plugins.entry_for(seat, state.game)
            is_ours = self._session.moves_for(corner)
            if seat.computer and is_ours and (not entry or entry.name != seat.strategy):
                self._say_once(phrases.substitute_text(seat, entry, self._looks.now))
        variant = state.game.variant
        offered = self._plugins.catalog.variants.get(variant.name)
        if not offered or offered.rules != variant.rules:
            text = tr("No plugin offers {variant} like this, so the game keeps its own rules.")
            self._say_once(text.format(variant=variant.name))

    def _say_once(self, text: str) -> None:
        if text not in self._said_once:
            self._said_once.add(text)
            self.say(text)
