"""The Plugins dialog: what loaded, what didn't and why, and ways to add more."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from .. import _folders
from ..formats.disk import make_folder
from ..players import installing
from ..players.catalog import Report
from ..players.sources import Origin
from .language import mark, tr
from .plugins import Plugins
from .preferences import Preferences
from .widgets import STRETCH, button, column, label, row

_ORIGINS = {
    Origin.BUNDLED: mark("Bundled"),
    Origin.INSTALLED: mark("Installed package"),
    Origin.FILE: mark("Plugins folder"),
    Origin.ENGINE: mark("CCP engine"),
}


class PluginsDialog(QDialog):
    def __init__(self, plugins: Plugins, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._plugins, self._preferences = plugins, preferences
        self._reports: list[Report] = []
        self.setWindowTitle(tr("Plugins"))
        self.table, self.details = QTreeWidget(), QPlainTextEdit(readOnly=True)
        self.table.setHeaderLabels([tr("Plugin"), tr("From"), tr("Offers")])
        self.table.setRootIsDecorated(False)
        self.table.setAccessibleName(tr("Plugins"))
        self.table.itemChanged.connect(self._switch)
        self.table.currentItemChanged.connect(self._show_details)
        self.details.setAccessibleName(tr("Details"))
        self.details.setMaximumHeight(130)
        self.engine_name, self.engine_command = QLineEdit(), QLineEdit()
        for field, name in (
            (self.engine_name, tr("Engine's name")),
            (self.engine_command, tr("Command that starts it")),
        ):
            field.setAccessibleName(name)
            field.setPlaceholderText(name)
        self.engine_name.setMaximumWidth(150)
        self.add_engine = button(tr("Add engine"), self._add_engine)
        self.remove_engine = button(tr("Remove engine"), self._remove_engine)
        self.reload = button(tr("Reload"), lambda: self._do(lambda: None))
        self.status = label(wrap=True)
        warning = tr(
            "Plugins run in a process of their own, which guards your game against their bugs, "
            "not against malice: a plugin is a program with all your rights. "
            "Add only those you trust."
        )
        actions = row(
            button(tr("Open folder"), self._open_folder),
            button(tr("Add file…"), self._add_file),
            self.reload,
            STRETCH,
            button(tr("Close"), self.close),
        )
        engines = row(self.engine_name, self.engine_command, self.add_engine, self.remove_engine)
        self.setLayout(
            column(
                label(warning, wrap=True), self.table, self.details, engines, self.status, actions
            )
        )
        self.resize(720, 520)
        plugins.changed.connect(self._show_reports)
        self._show_reports()

    def _show_reports(self) -> None:
        self._reports = self._plugins.catalog.reports
        self.table.clear()
        for report in self._reports:
            problems = [tr("Failed: {cause}", cause=fault) for fault in report.faults]
            offers = ", ".join([*problems, *report.names]) if report.is_on else tr("Switched off")
            item = QTreeWidgetItem([report.source.name, tr(_ORIGINS[report.source.origin]), offers])
            item.setCheckState(
                0, Qt.CheckState.Checked if report.is_on else Qt.CheckState.Unchecked
            )
            self.table.addTopLevelItem(item)
        for number in (0, 1):
            self.table.resizeColumnToContents(number)
        off = tr("Started with --no-plugins: only the bundled ones are loaded.")
        self.status.setText("" if self._plugins.third_party else off)
        self._show_details()

    def _current(self) -> Report | None:
        index = self.table.currentIndex().row()
        return self._reports[index] if 0 <= index < len(self._reports) else None

    def _show_details(self) -> None:
        report = self._current()
        self.remove_engine.setEnabled(bool(report and report.source.origin is Origin.ENGINE))
        lines = [report.source.location] if report else [str(_folders.drop_in())]
        if report:
            lines += [f"{entry.name}: {tr(entry.description)}" for entry in report.entries]
            lines += [f"{variant.name}: {tr(variant.description)}" for variant in report.variants]
            lines += [f"{fault.cause}\n{fault.details}" for fault in report.faults]
        self.details.setPlainText("\n".join(lines))

    def _switch(self, item: QTreeWidgetItem) -> None:
        key = self._reports[self.table.indexOfTopLevelItem(item)].source.key
        off = set(self._preferences.now.plugins_off) - {key}
        if item.checkState(0) == Qt.CheckState.Unchecked:
            off.add(key)
        self._preferences.update(plugins_off=sorted(off))
        self._do(lambda: None)

    def _open_folder(self) -> None:
        self._plugins.worker.submit(
            partial(make_folder, _folders.drop_in()),
            lambda folder: QDesktopServices.openUrl(QUrl.fromLocalFile(folder)),
            lambda failure: self.status.setText(str(failure)),
        )

    def _add_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Add file…"), "", "Python (*.py)")
        if name:
            self._do(partial(installing.add_file, Path(name)))

    def _add_engine(self) -> None:
        name, command = self.engine_name.text().strip(), self.engine_command.text().strip()
        self._do(partial(installing.add_engine, name, command, self._plugins.cancel))

    def _remove_engine(self) -> None:
        if report := self._current():
            self._do(partial(installing.remove_engine, report.source.name))

    def _do(self, job: Callable[[], None]) -> None:
        """Does the job in the background, and then loads all plugins afresh."""
        self.status.setText(tr("Loading…"))
        self._plugins.worker.submit(
            job, lambda _: self._plugins.reload(), lambda failure: self.status.setText(str(failure))
        )
