import gc
import threading

import pytest

from qtcheckers.ui.play import warmup
from table import Table


@pytest.fixture
def open_table(qtbot, compiled, no_process_left, monkeypatch):
    """Opens windows, and checks at the end that closing them leaves no thread behind."""
    monkeypatch.setattr(warmup, "PATIENCE_SECONDS", 1000)  # no stand-in moves on a slow machine
    tables = []

    def open_one(**settings):
        tables.append(Table(qtbot, **settings))
        return tables[-1]

    gc.disable()  # as in the app: a pass on a worker thread could destroy a widget
    yield open_one
    for table in tables:
        table.window.close()
        table.window.deleteLater()
    gc.collect(0)
    gc.enable()
    assert [t.name for t in threading.enumerate() if t.name.startswith("qtcheckers")] == []


@pytest.fixture
def table(open_table):
    return open_table()
