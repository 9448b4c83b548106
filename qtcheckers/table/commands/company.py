"""The commands about the table itself: its people, its chat, and which game it has."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from ..denials import Denial, require
from ..record import CHAT_LINES, ChatLine, SavedGame, Text, new_code
from ..situation import Viewer
from .base import Command, Conditions, terms_are_open

if TYPE_CHECKING:
    from ..table import Table


class Say(Command, frozen=True):
    text: Text

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls(".")]

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        member, chat = viewer.members[0], table.record.chat
        number = chat[-1].number + 1 if chat else 1
        line = ChatLine(member.name, self.text, number, member.is_private)
        table.change(chat=(*chat, line)[-CHAT_LINES:])


class AllowBrowsers(Command, frozen=True):
    """A guest of the encrypted app agrees that browsers get their name and their next lines."""

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls()]

    def conditions(self, viewer: Viewer) -> Conditions:
        yield viewer.table.circumstances.is_open_to_browsers, Denial.NOT_NOW
        yield any(member.is_private for member in viewer.members), Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        for number in viewer.numbers:
            table.roster.update(number, is_private=False)


class Look(Command, frozen=True):
    """The screen shows something else than the game as it stands."""

    is_for_the_host = True
    is_looking: bool

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        table.note(is_host_looking=self.is_looking)


class StepOut(Command, frozen=True):
    """The host leaves the board for another page, or comes back."""

    is_for_the_host = True
    is_out: bool

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        table.note(is_host_elsewhere=self.is_out, is_host_looking=False)


class SetGame(Command, frozen=True):
    """Puts another game on the table. A draft only shows the others what is being set up."""

    is_for_the_host = True
    game: SavedGame
    is_draft: bool = False

    def conditions(self, viewer: Viewer) -> Conditions:
        return terms_are_open(viewer)

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        record = self.game.record
        has_rule = any(moment.variant.house_rule for moment in record.game.backwards())
        require(not (has_rule and table.plays_levels), Denial.NO_HOUSE_RULES)
        table.start(record, self.is_draft)
        if not self.is_draft:
            table.propose("start", record.game.position.to_move, viewer.members[0].number, viewer)


class AllowHints(Command, frozen=True):
    is_for_the_host = True
    is_allowed: bool

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls(True)]

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        table.change(allows_hints=self.is_allowed)


class Remove(Command, frozen=True):
    """Sends a member away for good, with whoever shares their screen."""

    is_for_the_host = True
    member: int

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return (cls(member.number) for member in viewer.table.members)

    def conditions(self, viewer: Viewer) -> Conditions:
        others = {member.number for member in viewer.table.members} - viewer.numbers
        yield self.member in others, Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        for number in table.roster.dismiss(self.member, Denial.REMOVED):
            table.seat(number, None)
            table.roster.forget(number)
        table.change(code=new_code())  # or they would come straight back


class Close(Command, frozen=True):
    """Ends the evening for the guests."""

    is_for_the_host = True

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return [cls()]

    def needs_confirming(self, viewer: Viewer) -> bool:
        return True

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        for member in viewer.table.members:
            if table.plays_levels or not member.is_host:  # a window's host keeps the game
                table.roster.dismiss(member.number, Denial.HOST_LEFT)
        table.on_close()
