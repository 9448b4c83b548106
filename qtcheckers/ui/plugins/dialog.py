"""The Plugins dialog: what loaded, what didn't and why, and ways to add more."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Event

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ... import _folders
from ...core.errors import InputError
from ...formats.disk import make_folder
from ...formats.settings import LONGEST_ALLOWANCE
from ...players import installing
from ...players.catalog import Report
from ...players.player import GRACE_SECONDS
from ...players.sources import Origin, switched
from ...players.workers import Workers
from ...session.plugins import Plugins
from ...session.preferences import Preferences
from ..support.language import mark, tr
from ..support.widgets import STRETCH, button, column, label, row, tooltip
from .rating import RatingRow

_ORIGINS = {
    Origin.BUNDLED: mark("Bundled"),
    Origin.INSTALLED: mark("Installed package"),
    Origin.FILE: mark("Plugins folder"),
    Origin.ENGINE: mark("CCP engine"),
}
_WATCH_MILLISECONDS = 700


class PluginsDialog(QDialog):
    """Shows the catalog, and loads it again when the drop-in folder changes."""

    def __init__(
        self, plugins: Plugins, preferences: Preferences, workers: Workers, parent: QWidget
    ) -> None:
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
        self.allowance = QSpinBox(
            minimum=1, maximum=LONGEST_ALLOWANCE, value=round(GRACE_SECONDS), suffix=" s"
        )
        self.allowance.setAccessibleName(tr("By how much it may overrun a move's time"))
        self.allowance.setToolTip(tooltip(self.allowance.accessibleName()))
        self.rating = RatingRow(workers)
        self._watcher = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watcher.timeout.connect(plugins.reload_if_changed)
        self.add_engine = button(tr("Add engine"), self._add_engine)
        self.remove_engine = button(tr("Remove engine"), self._remove_engine)
        self.reload = button(tr("Reload"), lambda: self._do(lambda _: None))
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
        engines = row(
            self.engine_name,
            self.engine_command,
            self.allowance,
            self.add_engine,
            self.remove_engine,
        )
        self.setLayout(
            column(
                label(warning, wrap=True),
                self.table,
                self.details,
                self.rating,
                engines,
                self.status,
                actions,
            )
        )
        self.resize(720, 520)
        plugins.loaded.connect(self._show_reports)
        plugins.failed.connect(self.status.setText)
        self._show_reports()

    def showEvent(self, event: QShowEvent) -> None:
        self._watcher.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._watcher.stop()
        self.rating.cancel()

    def _show_reports(self) -> None:
        self._reports = self._plugins.catalog.reports
        self.table.clear()
        for report in self._reports:
            problems = [tr("Failed: {cause}", cause=fault) for fault in report.faults]
            offers = ", ".join([*problems, *report.names]) or tr(report.skipped)
            offers = offers if report.is_on else tr("Switched off")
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
        self.rating.offer(
            report.entries if report else [*self._plugins.catalog.strategies.values()][::-1]
        )
        lines = [report.source.location] if report else [str(_folders.drop_in())]
        if report:
            lines += [f"{entry.name}: {tr(entry.description)}" for entry in report.entries]
            lines += [f"{variant.name}: {tr(variant.description)}" for variant in report.variants]
            lines += [f"{fault.cause}\n{fault.details}" for fault in report.faults]
        self.details.setPlainText("\n".join(lines))

    def _switch(self, item: QTreeWidgetItem) -> None:
        sources = [report.source for report in self._reports]
        source = sources[self.table.indexOfTopLevelItem(item)]
        is_on = item.checkState(0) == Qt.CheckState.Checked
        self._preferences.edit(
            lambda now: replace(now, plugins_off=switched(now.plugins_off, sources, source, is_on))
        )
        self._do(lambda _: None)

    def _open_folder(self) -> None:
        try:
            QDesktopServices.openUrl(QUrl.fromLocalFile(make_folder(_folders.drop_in())))
        except InputError as error:
            self.status.setText(str(error))

    def _add_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Add file…"), "", "Python (*.py)")
        if name:
            self._do(lambda _: installing.add_file(Path(name)))

    def _add_engine(self) -> None:
        name = self.engine_name.text().strip()
        command = self.engine_command.text().strip()
        allowance = self.allowance.value()
        self._do(
            lambda cancel: installing.add_engine(name, command, cancel, allowance, beside=True)
        )

    def _remove_engine(self) -> None:
        if report := self._current():
            self._do(lambda _: installing.remove_engine(report.source.name))

    def _do(self, job: Callable[[Event], None]) -> None:
        """Does the job in the background, and then loads all plugins afresh."""
        self.status.setText(tr("Loading…"))
        self._plugins.reload_after(job)
