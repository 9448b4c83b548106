"""The buttons that rename, merge and delete a person, and undo that."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from ...formats.settings import Settings
from ...session.listing import LibraryListing
from ...session.preferences import Preferences
from ...table.record import LONGEST_NAME, one_line
from ..setup.options import form_dialog
from ..setup.panel import SetupPanel
from ..support.language import tr
from ..support.widgets import button, label, literal, message_box, row


class RenamingButtons(QWidget):
    """Has the library follow, and the names in Setup too."""

    renamed = Signal(str)  # with the name that is left

    def __init__(
        self, listing: LibraryListing, preferences: Preferences, setup: SetupPanel
    ) -> None:
        super().__init__()
        self._listing, self._preferences, self._setup = listing, preferences, setup
        self._name, self._others = "", list[str]()
        self.rename = button(tr("Rename or merge…"), self._ask_for_a_name, "link")
        self.delete = button(tr("Delete…"), self._ask_to_delete, "link")
        self.undo = button("", self._undo, "link")
        layout = row(self.undo, self.rename, self.delete)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_person(self, name: str, others: list[str]) -> None:
        self._name, self._others = name, others
        for widget in (self.rename, self.delete):
            widget.setVisible(bool(name))
        self.undo.setVisible(bool(self._listing.records.renamings))
        for change in self._listing.records.renamings[-1:]:
            text = tr("Undo renaming {name}") if change.new else tr("Undo deleting {name}")
            self.undo.setText(literal(text.format(name=change.old[:LONGEST_NAME])))

    def _ask_for_a_name(self) -> None:
        form, field, old = QFormLayout(), QComboBox(editable=True), self._name
        field.addItems(self._others)
        field.setCompleter(None)  # type: ignore[arg-type]
        field.setEditText(old)
        field.setAccessibleName(tr("Name"))
        text = tr("Games and ratings follow. Choose another person's name to merge the two.")
        form.addRow(label(text, wrap=True))
        form.addRow(label(tr("Name")), field)

        def accept() -> None:
            if (new := one_line(field.currentText(), LONGEST_NAME)) not in ("", old):
                self._change(old, new)

        form_dialog(tr("Rename or merge…").rstrip("…"), form, accept, self).open()

    def _ask_to_delete(self) -> None:
        text = tr(
            "Delete {name}, with their ratings and the games that no other person played in? "
            "You can undo this.",
            name=self._name,
        )
        box, old = message_box(self, text), self._name
        box.setIcon(box.Icon.Question)
        box.addButton(tr("Delete"), box.ButtonRole.AcceptRole).clicked.connect(
            lambda: self._change(old, "")
        )
        box.setDefaultButton(box.addButton(box.StandardButton.Cancel))
        box.open()

    def _change(self, old: str, new: str) -> None:
        seats = self._setup.setup.seats
        theirs = tuple(n for n, seat in enumerate(seats) if seat.name.casefold() == old.casefold())
        self._listing.rename(old, new, theirs)
        self._follow(old, new, lambda index: index in theirs)

    def _undo(self) -> None:
        change, seats = self._listing.records.renamings[-1], self._setup.setup.seats
        self._listing.undo_renaming()
        self._follow(
            change.new,
            change.old,
            lambda n: n in change.setup_seats and seats[n].name == change.new,
        )

    def _follow(self, old: str, new: str, is_theirs: Callable[[int], bool]) -> None:
        def pass_on_help(settings: Settings) -> Settings:
            theirs = settings.helps.get(old.casefold())
            given = {new.casefold(): theirs} if new and theirs else {}
            return replace(settings, helps=given | settings.helps)

        setup = self._setup.setup
        seats = (replace(s, name=new) if is_theirs(n) else s for n, s in enumerate(setup.seats))
        self._setup.change(replace(setup, seats=tuple(seats)))
        self._preferences.edit(pass_on_help)
        self.renamed.emit(new)
