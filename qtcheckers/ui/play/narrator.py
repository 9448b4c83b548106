"""Tells what happens: in the messages, in sounds, and to screen readers."""

from PySide6.QtCore import QObject, Signal

from ...core.errors import Refusal
from ...core.game import Game
from ...core.move import Move
from ...formats.record import Seat
from ...players.entries import Entry
from ...session.advice import Hint
from ..board.presenter import BoardPresenter
from ..models import Models
from ..support.language import tr
from ..words import phrases, results
from ..words.names import Names, variant_name

_LONG_CHAIN = 4


class Narrator(QObject):
    """Finds the words for what the models and the board report."""

    began = Signal()
    ended = Signal()
    said = Signal(str)
    shown = Signal(str, str)  # over the board: a text, and its role in the style sheet

    def __init__(self, models: Models, board: BoardPresenter) -> None:
        super().__init__(board)
        session = self._session = models.session
        self._cursor, self._looks, self._plugins = models.cursor, models.looks, models.plugins
        self._preferences, self._sounds, self._speech = (
            models.preferences,
            models.sounds,
            models.speech,
        )
        self._picker = board.picker
        self._has_explained = False
        session.opened.connect(self.begin)
        models.plugins.loaded.connect(self._explain_variant)
        models.computers.substituted.connect(self._tell_of_substitute)
        models.advice.searching.connect(self._tell_of_search)
        models.advice.hinted.connect(self._tell_hint)
        for failed in (models.advice.failed, models.reviewer.failed):
            failed.connect(self._tell_of_failure)
        for forked in (models.autosave.forked, models.cursor.forked):
            forked.connect(self._tell_of_fork)
        for refused in (session.refused, models.cursor.refused, models.reviewer.refused):
            refused.connect(self.refuse)
        board.arrived.connect(self._tell_the_news)
        board.hops.landed.connect(self._click)
        board.picker.hops.landed.connect(self._click)
        board.picker.refused.connect(self._refuse_move)
        board.picker.selected.connect(self._count_destinations)
        board.view.cursor_moved.connect(self._describe_hole)

    def say(self, text: str) -> None:
        self.said.emit(text)
        self._speech.say(text)

    def show(self, text: str, role: str = "banner") -> None:
        """For what mustn't be missed, since the messages may be out of sight."""
        self.say(text)
        self.shown.emit(text, role)

    def refuse(self, reason: str) -> None:
        self.show(tr(reason), "warning")
        self._sounds.play("refusal")

    @property
    def _names(self) -> Names:
        return Names(self._session.state.record, self._looks.now)

    def begin(self, _: object = None) -> None:
        session, self._has_explained = self._session, False
        self.began.emit()
        self._explain_variant()
        if not session.is_open or session.state.is_over:
            return
        self._speech.say(
            tr("{name} is to move.", name=self._names[session.state.game.position.to_move])
        )

    def instruction(self) -> str:
        """What the person here can do on the board now."""
        draft = self._picker.draft
        if not (self._picker.is_offered and self._session.is_open):
            return ""
        if not draft:
            return tr("Click one of your marbles.")
        if draft.way == "path":
            return tr("Click each landing, and then Done.")
        return (
            tr("Jump on, or press Done to stop here.")
            if len(draft.path) > 1
            else tr("Now click where it should go.")
        )

    def _tell_the_news(self, game: Game) -> None:
        session, names, before = self._session, self._names, game.previous
        assert before
        text = phrases.event_text(game, names, self._looks.now.has_numbers)
        if isinstance(game.event, Move) and 1 < len(game.event.path) <= _LONG_CHAIN:
            self._speech.say(text)
        elif isinstance(game.event, Move) or game.end:
            self.say(text)
        else:
            self.show(text)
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
            self.ended.emit()
            self.say(results.result_title(game, names))
            self._sounds.play("win")
            return
        if game.is_last_round and not before.is_last_round:
            self.show(tr("This is the last round") + f". {results.last_round_text(game, names)}")
        self._speech.say(tr("{name} is to move.", name=names[game.position.to_move]))
        if session.is_shared and game is session.state.game and session.awaits_person:
            self._sounds.play("turn")

    def _click(self) -> None:
        self._sounds.play("hop")

    def _refuse_move(self, refusal: Refusal) -> None:
        self.refuse(refusal.value)

    def _count_destinations(self, count: int) -> None:
        if count:
            self._speech.say(tr("Selected. Destinations: {count}", count=count))
        elif note := self._cursor.game.variant.rule_note:
            self.refuse(tr("That marble has nowhere to go.") + f" {note.explanation}")
        else:
            self.refuse(tr("That marble has nowhere to go."))

    def _describe_hole(self, hole: int) -> None:
        if self._session.is_open:
            position = self._cursor.game.position
            owner = position.at(hole)
            is_target = hole in position.rules.target_of(position.owner)
            content = None if owner is None else self._names[owner]
            text = phrases.hole_text(hole, content, position.rules.star_size)
            self._speech.say(text + tr(", in your target") * is_target)

    def _explain_variant(self) -> None:
        """Once all plugins have had their chance to load."""
        if self._session.is_open and self._plugins.is_complete and not self._has_explained:
            self._has_explained, state = True, self._session.state
            offered = self._plugins.catalog.variants.get(state.game.variant.name)
            if not state.policy.goal and (not offered or offered.rules != state.game.variant.rules):
                text = tr("No plugin offers {variant} like this, so the game keeps its own rules.")
                self.say(text.format(variant=variant_name(state.game.variant)))

    def _tell_of_substitute(self, seat: Seat, entry: Entry) -> None:
        self.show(phrases.substitute_text(seat, entry, self._looks.now))

    def _tell_of_search(self) -> None:
        self.say(tr("Looking for a hint…"))

    def _tell_hint(self, hint: Hint) -> None:
        self.show(phrases.hint_text(hint, self._looks.now.has_numbers))

    def _tell_of_failure(self, cause: str) -> None:
        if cause:
            self.show(tr("The analysis has failed: {cause}", cause=cause))
        else:
            self.show(tr("No plugin that can analyse this game is switched on."))

    def _tell_of_fork(self) -> None:
        self.show(tr("This goes on as a new game. The one in the library stays as it is."))
