"""The chat of the shared table, as it reaches this screen."""

from ..table import commands
from ..table.record import LONGEST_CHAT, ChatLine, one_line
from .session import Session
from .signal import Signal


class Chat:
    """Owns how far it has been told."""

    def __init__(self, session: Session) -> None:
        self.said = Signal()  # with a line that is new
        self.given_back = Signal()  # with a text of ours that hasn't arrived
        self._session = session
        self._table, self._told = "", 0
        session.company_updated.connect(self._follow)
        session.given_back.connect(self._give_back)

    @property
    def told(self) -> list[ChatLine]:
        """The lines that were there on arrival, and those that `said` has had since."""
        if not (link := self._session.shared):
            return []
        is_new = link.view.table != self._table
        return [line for line in link.view.chat if is_new or line.number <= self._told]

    def say(self, text: str) -> None:
        if line := one_line(text, LONGEST_CHAT):
            self._session.submit_to_table(commands.Say(line))

    def _follow(self) -> None:
        if link := self._session.shared:
            news = link.view.chat[len(self.told) :]
            self._table, self._told = link.view.table, max((0, *(c.number for c in link.view.chat)))
            for line in news:
                self.said.emit(line)

    def _give_back(self, command: commands.Command) -> None:
        if isinstance(command, commands.Say):
            self.given_back.emit(command.text)
