"""The dialogs that a game in hand can open."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QInputDialog, QLineEdit, QWidget

from ...players.faults import Fault
from ...players.workers import Failure
from ...table import commands
from ...table.record import LONGEST_NAME, one_line
from ..models import Models
from ..network.invite_dialog import InviteDialog
from ..setup.options import form_dialog
from ..support.language import tr
from ..support.widgets import label, message_box
from ..words import phrases
from ..words.names import Names, variant_name
from .end_card import unnamed_people


class GameDialogs:
    """Opens each, and passes its answer on."""

    def __init__(self, models: Models, parent: QWidget) -> None:
        self._session, self._looks, self._parent = models.session, models.looks, parent
        self._network, self._preferences = models.network, models.preferences

    @property
    def _names(self) -> Names:
        return Names(self._session.state.record, self._looks.now)

    def invite(self) -> None:
        look = self._looks.now
        InviteDialog(self._session, self._network, self._preferences, look, self._parent).open()

    def sit(self, corner: int) -> None:
        """The first seat gets the name that was given on joining."""
        session, view = self._session, self._session.view
        if not any(seen.is_yours for seen in session.view.seats):
            session.sit(next(m.name for m in view.members if m.number in view.yours), corner)
            return
        dialog = QInputDialog(self._parent)
        dialog.setWindowTitle(tr("Take a seat"))
        dialog.setLabelText(tr("Your name"))
        dialog.textValueSelected.connect(partial(session.sit, corner=corner))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def edit_name(self, corner: int) -> None:
        form = QFormLayout()
        rename = partial(self._rename, corner, self._add_name(form, corner, tr("Name")))
        form_dialog(tr("Name"), form, rename, self._parent).open()

    def ask_for_names(self) -> None:
        form = QFormLayout()
        form.addRow(label(tr("With a name, this game counts on that person's page."), wrap=True))
        fields = {c: self._add_name(form, c, self._names[c]) for c in unnamed_people(self._session)}

        def accept() -> None:
            for corner, field in fields.items():
                self._rename(corner, field)

        form_dialog(tr("Who played?"), form, accept, self._parent).open()

    def show_failure(self, failure: Failure) -> None:
        details = failure.details if isinstance(failure, Fault) else ""
        message_box(self._parent, str(failure), details or str(failure)).open()

    def show_rules(self) -> None:
        session, game = self._session, self._session.state.game
        terms = [tr("Rules: {variant}", variant=variant_name(game.variant))]
        if session.state.record.is_rated:
            terms.append(tr("rated"))
        if session.is_shared:
            terms.append(tr("hints on") if session.view.allows_hints else tr("hints off"))
        note = game.variant.rule_note
        rules = [*([note.explanation] if note else []), *phrases.rules_text(game.position)]
        sentences = (f"•  {sentence}" for sentence in rules)
        box = message_box(self._parent, "\n\n".join([" · ".join(terms), "\n".join(sentences)]))
        box.setIcon(box.Icon.NoIcon)
        box.open()

    def _add_name(self, form: QFormLayout, corner: int, caption: str) -> QLineEdit:
        field = QLineEdit(self._session.state.record.seats[corner].name)
        field.setMaxLength(LONGEST_NAME)
        field.setAccessibleName(caption)
        field.setEnabled(self._session.allows(commands.SetName(corner)))
        form.addRow(label(caption), field)
        return field

    def _rename(self, corner: int, field: QLineEdit) -> None:
        command = commands.SetName(corner, one_line(field.text(), LONGEST_NAME))
        if field.isModified() and self._session.allows(command):
            self._session.submit(command)
