"""The commands that a view offers."""

from typing import NamedTuple

from .commands import KINDS, Command, denial_of
from .messages import Offer
from .situation import Situation, Viewer

_OF_THE_TURN = [kind for kind in KINDS if kind.follows_the_turn]
_LASTING = [kind for kind in KINDS if not kind.follows_the_turn]


class Offers(NamedTuple):
    commands: list[Offer]
    to_confirm: list[Offer]


class OfferCache:
    """Owns those that a move doesn't change. Working them out would be a third of a move's time."""

    def __init__(self) -> None:
        self._basis: object = None
        self._lasting: dict[frozenset[int], Offers] = {}

    def offers_for(self, viewer: Viewer) -> Offers:
        if (basis := _basis(viewer.table)) != self._basis:
            self._basis, self._lasting = basis, {}
        if viewer.numbers not in self._lasting:
            self._lasting[viewer.numbers] = _offers(viewer, _LASTING)
        now, lasting = _offers(viewer, _OF_THE_TURN), self._lasting[viewer.numbers]
        return Offers(now.commands + lasting.commands, now.to_confirm + lasting.to_confirm)


def _basis(table: Situation) -> object:
    """All that a command may go by, unless it `follows_the_turn`."""
    game, record = table.state.game, table.state.record
    people = table.record, table.members, table.circumstances, table.waits, table.setup.seats
    progress = game.end, game.retirements, game.position.finished, bool(game.move_count)
    return people, progress, record.id, record.seats, table.state.is_over


def _offers(viewer: Viewer, kinds: list[type[Command]]) -> Offers:
    candidates = (command for kind in kinds for command in kind.candidates(viewer))
    allowed = [command for command in candidates if not denial_of(viewer, command)]
    asking = [command for command in allowed if command.needs_confirming(viewer)]
    return Offers([command.offer for command in allowed], [command.offer for command in asking])
