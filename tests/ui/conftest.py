import gc
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from qtcheckers.ui.support.widgets import use_text_size
from support import wait_until
from window import Table


def own_threads():
    return {thread for thread in threading.enumerate() if thread.name.startswith("qtcheckers")}


@pytest.fixture
def open_table(qtbot, compiled, no_process_left):
    """Opens windows, and checks at the end that closing them leaves no thread behind."""
    tables, earlier_threads = [], own_threads()  # a server in another test may have left some

    def open_one(**settings):
        tables.append(Table(**settings))
        return tables[-1]

    gc.disable()  # as in the app: a pass on a worker thread could destroy a widget
    yield open_one
    for table in tables:
        table.window.close_anyway()
    wait_until(lambda: own_threads() <= earlier_threads)
    for table in tables:
        table.window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.instance().setStyleSheet("")  # as at a start; under one, building is slow
    use_text_size(1)
    gc.collect(0)
    gc.enable()


@pytest.fixture
def table(open_table):
    return open_table()


@pytest.fixture
def answer_save_dialog(monkeypatch):
    """The dialog accepts a given path; its suggestions are noted."""
    suggestions = []

    def answer(path):
        monkeypatch.setattr(QFileDialog, "exec", lambda d: not suggestions.append(original(d)[0]))
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(path)])
        return suggestions

    original = QFileDialog.selectedFiles
    return answer
