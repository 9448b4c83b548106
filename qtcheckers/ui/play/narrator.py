"""Tells what happens, in the messages, in sounds and to screen readers."""

from PySide6.QtCore import QObject

from ...core.errors import Refusal
from ...core.game import Event, Game
from ...core.move import Move
from ..language import tr
from ..look import Looks
from ..plugins import Plugins
from ..preferences import Preferences
from ..sounds import Sounds
from ..widgets import announce
from . import phrases
from .director import Director
from .panel import BoardPanel
from .stage import Stage


class Narrator(QObject):
    def __init__(
        self,
        director: Director,
        stage: Stage,
        panel: BoardPanel,
        looks: Looks,
        preferences: Preferences,
        plugins: Plugins,
        sounds: Sounds,
    ) -> None:
        super().__init__(panel)
        self._director, self._stage, self._panel = director, stage, panel
        self._looks, self._preferences, self._sounds = looks, preferences, sounds
        self._plugins = plugins
        self._said_once: set[str] = set()
        self._untold: Game | None = None
        director.began.connect(self._begin)
        director.played.connect(self._note_event)
        director.hurried.connect(self._explain_hurry)
        for signal in (director.began, director.changed, plugins.changed):
            signal.connect(self._explain_stand_ins)
        stage.settled.connect(self._tell_the_news)
        stage.hops.landed.connect(lambda: sounds.play("hop"))
        stage.picker.refused.connect(self._refuse)
        stage.picker.selected.connect(self._count_destinations)
        stage.view.cursor_moved.connect(self._describe_hole)

    @property
    def _names(self) -> dict[int, str]:
        return phrases.names_of(self._director.seats, self._looks.now)

    def _begin(self) -> None:
        self._said_once.clear()
        game = self._director.game
        if not game.end and not self._director.is_practice:
            self._panel.say(tr("{name} is to move.", name=self._names[game.position.to_move]))
        if all(seat.computer for seat in self._director.seats.values()):
            return
        if self._preferences.now.way_to_move == "path":
            self._panel.say(tr("Click a marble, then each landing. Double-click the last."))
        else:
            self._panel.say(tr("Click a marble, then where it should go."))

    def _note_event(self, event: Event) -> None:
        self._untold = self._director.game
        if not self._stage.hops.is_running:
            self._tell_the_news()

    def _tell_the_news(self) -> None:
        game, self._untold = self._untold, None
        if game is not self._director.game or not game or not game.previous:
            return
        names, view, say = self._names, self._stage.view, self._panel.say
        if isinstance(game.event, Move) and not game.event.is_pass:
            announce(view, phrases.event_text(game, names))
            if len(game.event.path) > 4:
                name, count = names[game.previous.position.to_move], len(game.event.path) - 1
                say(tr("{name} makes a chain of {count} jumps.", name=name, count=count))
        else:
            say(phrases.event_text(game, names))
        for corner in sorted(game.position.finished - game.previous.position.finished):
            say(tr("{name} has finished.", name=names[corner]))
        if game.end:
            say(phrases.result_text(game, names))
            self._sounds.play("win")
        else:
            announce(view, tr("{name} is to move.", name=names[game.position.to_move]))

    def _refuse(self, refusal: Refusal) -> None:
        self._panel.say(tr(refusal.value))
        self._panel.indicator.state.setText(tr(refusal.value))  # the messages may be out of sight
        self._sounds.play("refusal")

    def _count_destinations(self, count: int) -> None:
        self._panel.refresh()
        if count:
            announce(self._stage.view, tr("Selected. Destinations: {count}", count=count))
        else:
            self._panel.say(tr("That marble has nowhere to go."))

    def _describe_hole(self, hole: int) -> None:
        announce(
            self._stage.view, phrases.hole_text(self._director.game.position, hole, self._names)
        )

    def _explain_hurry(self) -> None:
        self._say_once(tr("The engine is still getting ready, so it makes quick moves for now."))

    def _explain_stand_ins(self) -> None:
        """Says which plugins of this game are missing, once all have had their chance to load."""
        director = self._director
        if not director.record or director.is_practice or not self._plugins.is_complete:
            return
        for seat in director.seats.values():
            entry = director.entry_for(seat)
            if seat.computer and (not entry or entry.name != seat.strategy):
                self._say_once(phrases.substitute_text(seat, entry, self._looks.now))
        variant = director.game.variant
        offered = self._plugins.catalog.variants.get(variant.name)
        if not offered or offered.rules != variant.rules:
            text = tr("No plugin offers {variant} like this, so the game keeps its own rules.")
            self._say_once(text.format(variant=variant.name))

    def _say_once(self, text: str) -> None:
        if text not in self._said_once:
            self._said_once.add(text)
            self._panel.say(text)
