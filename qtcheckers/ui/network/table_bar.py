"""The bar that keeps a host in touch with their table from any other page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from ...session.chat import Chat
from ...session.session import Session
from ...table import commands
from ...table.messages import View
from ..look.themes import Looks
from ..play.messages import ChatField
from ..support.language import tr
from ..support.widgets import button, clipped, column, holding, label, row, styled
from ..words.company import chat_text, request_text
from .members import describe


class TableBar(QFrame):
    """It shows while a table is open, and its game isn't on the screen."""

    def __init__(
        self, session: Session, chat: Chat, looks: Looks, invite: Callable[[], object]
    ) -> None:
        super().__init__()
        self._session, self._looks = session, looks
        self.people, self.line = clipped(label(bold=True)), clipped(label())
        self.question = clipped(label(bold=True))
        self.back = button(tr("Back to the game"), session.return_to_table, "main")
        self.invite = button(tr("Invite…"), invite)
        self.close_table = button(
            tr("Close table"), partial(session.submit_to_table, commands.Close())
        )
        self.chat = ChatField(chat)
        self.accept = button(tr("Accept"), partial(self._answer, True), "main")
        self.decline = button(tr("Decline"), partial(self._answer, False))
        request = row(self.question, self.accept, self.decline)
        self._request = holding(request)
        people = row(self.people, self.back, self.invite, self.close_table)
        talk = row(self.line, self.chat)
        for layout in (request, people, talk):
            layout.setStretch(0, 3)
        talk.setStretch(1, 2)
        self.setLayout(column(people, talk, self._request))
        styled(self, "bar").hide()
        for signal in (session.company_updated, session.updated):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        link = self._session.shared
        self.setVisible(bool(link and not self._session.is_shared))
        if not link or self.isHidden():
            return
        view = link.view
        guests = [describe(member) for member in view.members if not member.is_host]
        self.people.setText(
            tr("At your table: {names}", names=tr(", ").join(guests))
            if guests
            else tr("Your table is open. Nobody has come yet.")
        )
        self.line.setText(chat_text(view.chat[-1]) if view.chat else "")
        self.back.setVisible(not view.is_draft)
        self._request.setVisible(bool(_answer_to(view, True)))
        self.question.setText(request_text(view, self._looks.now) if view.proposal else "")

    def _answer(self, accepts: bool) -> None:
        if (link := self._session.shared) and (command := _answer_to(link.view, accepts)):
            self._session.submit_to_table(command)


def _answer_to(view: View, accepts: bool) -> commands.Command | None:
    offer = view.offer("answer", accepts=accepts)
    return commands.command_of(offer) if offer else None
