"""What the banner offers at the end of a game, and when a plugin fails."""

from dataclasses import replace

from PySide6.QtCore import QObject

from ...core.game import Game, PlayOn
from ...core.position import CLASSIC, Position
from ...formats.record import DEFAULT_LEVEL, Record
from ...players.entries import Entry
from ...players.faults import Fault
from ..language import tr
from ..look import Looks
from ..preferences import Preferences
from ..widgets import message_box
from . import phrases
from .banner import Banner, Choice
from .director import Director
from .stage import Stage

FEWEST_SOLITAIRE_MOVES = 27
_END, _FAULT = "end", "fault"


class Offers(QObject):
    def __init__(
        self,
        director: Director,
        stage: Stage,
        banner: Banner,
        looks: Looks,
        preferences: Preferences,
    ) -> None:
        super().__init__(banner)
        self._director, self._banner = director, banner
        self._looks, self._preferences = looks, preferences
        self._had_computer = False
        director.began.connect(self._begin)
        director.stopped.connect(lambda: banner.withdraw(_END, _FAULT))
        director.changed.connect(self._follow_game)
        director.faulted.connect(self._offer_after_fault)
        stage.settled.connect(self._offer_at_end)

    def _begin(self) -> None:
        self._had_computer = False

    def _follow_game(self) -> None:
        director = self._director
        self._had_computer |= any(seat.computer for seat in director.seats.values())
        if not director.is_paused or director.is_thinking or director.waits_for_human:
            self._banner.withdraw(_FAULT)

    def _offer_at_end(self) -> None:
        director, game = self._director, self._director.game
        self._banner.withdraw(_END, _FAULT)
        if not game.end or director.is_practice:
            return
        names = phrases.names_of(director.seats, self._looks.now)
        choices: list[Choice] = [(tr("Play again"), self._play_again)]
        if game.can_play_on:
            choices.append((tr("Play on for places"), lambda: director.play(PlayOn())))
        choices.append((tr("Setup"), director.stop))
        details = phrases.result_details(game, names) + self._judge_solitaire(game)
        self._banner.offer(_END, phrases.result_text(game, names), "\n".join(details), choices)

    def _judge_solitaire(self, game: Game) -> list[str]:
        moments = game.moments()
        is_usual = moments[0].position == Position.start(game.position.order[:1]) and all(
            moment.position.rules == CLASSIC for moment in moments
        )
        if not is_usual or not game.winners:
            return []
        best = self._preferences.now.solitaire_record
        is_own_work = not self._had_computer and not any(
            seat.computer for seat in self._director.seats.values()
        )
        if is_own_work and not 0 < best <= game.move_count:
            best = game.move_count
            self._preferences.update(solitaire_record=best)
        lines = [tr("The best possible is {count}.", count=FEWEST_SOLITAIRE_MOVES)]
        return [*lines, tr("Your record is {count}.", count=best)] if best else lines

    def _play_again(self) -> None:
        game = self._director.game
        start = Position.start(
            game.position.order, game.variant.rules, partners=game.position.partners
        )
        self._director.begin(Record(Game.begin(game.variant, start), self._director.seats))

    def _offer_after_fault(self, entry: Entry, fault: Fault) -> None:
        director = self._director
        corner = director.game.position.to_move

        def go_on(**changes: object) -> None:
            director.change_seat(corner, replace(director.seats[corner], **changes))  # type: ignore[arg-type]
            director.set_paused(False)

        def show_details() -> None:
            message_box(self._banner, fault.cause, fault.details or fault.cause).open()

        self._banner.offer(
            _FAULT,
            tr("{strategy} has failed", strategy=entry.name),
            f"{entry.source.name}: {fault.cause}",
            [
                (tr("Try again"), go_on),
                (
                    tr("Let {level} play", level=DEFAULT_LEVEL),
                    lambda: go_on(strategy=DEFAULT_LEVEL, options={}),
                ),
                (tr("Take the seat myself"), lambda: go_on(computer=False)),
                (tr("Details…"), show_details),
            ],
        )
