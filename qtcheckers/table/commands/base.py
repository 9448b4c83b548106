"""What every command has, and the one function for permissions."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar, Self

from ..denials import Denial
from ..messages import Message, Offer
from ..situation import Viewer

if TYPE_CHECKING:
    from ..table import Table

Conditions = Iterator[tuple[object, Denial]]  # each must hold, or it is refused with its denial

_OFFERED_FIELDS = {
    *("corner", "topic", "proposal", "accepts", "member"),
    *("to_computer", "is_paused", "is_remote"),
}


class Command(Message, frozen=True, kw_only=True, omit_defaults=True):
    """A command says itself when it is offered, who may give it, and what it does."""

    id: int = 0  # rising, where a client may have to send it again: it is then obeyed once
    is_for_the_host: ClassVar[bool] = False
    follows_the_turn: ClassVar[bool] = False  # whether it is offered can change with each move
    only_asks: ClassVar[bool] = False  # it changes nothing, so no view follows

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        """Those to offer in a view, as far as their conditions hold."""
        return ()

    def conditions(self, viewer: Viewer) -> Conditions:
        yield from ()

    def needs_confirming(self, viewer: Viewer) -> bool:
        return False

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        """May still raise InputError, as for an illegal move, and then nothing has changed."""
        raise NotImplementedError

    @property
    def offer(self) -> Offer:
        offer = {"type": self.__struct_config__.tag}
        for name in self.__struct_fields__:
            if name in _OFFERED_FIELDS:
                offer[name] = getattr(self, name)
        return offer


def denial_of(viewer: Viewer, command: Command) -> Denial | None:
    """A refusal and a button's state both come from here."""
    if command.is_for_the_host and not viewer.is_host:
        return Denial.HOST_ONLY
    for holds, denial in command.conditions(viewer):
        if not holds:
            return denial
    return None


def terms_are_open(viewer: Viewer) -> Conditions:
    """In a rated game or an exercise, seats and rules are fixed."""
    policy = viewer.table.state.policy
    yield not (policy.is_strict or policy.goal), Denial.NOT_ALLOWED
