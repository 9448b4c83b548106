import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and slow other tests

from ipaddress import IPv4Interface

import psutil
import pytest
from hypothesis import HealthCheck, settings

from qtcheckers.network import addresses, window_host
from servers import ServerProcess
from support import VARIANTS, catalog

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own settings, or sees a Configure.CAC by accident."""
    folder = tmp_path / "qt checkers home"
    (folder / "plugins").mkdir(parents=True)
    monkeypatch.setenv("QTCHECKERS_HOME", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No test cuts the power. Processes that a test starts still sync."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def no_process_left():
    yield
    children = psutil.Process().children(recursive=True)
    assert [c.cmdline() for c in children if "resource_tracker" not in " ".join(c.cmdline())] == []


@pytest.fixture(scope="session")
def compiled():
    """Fills numba's cache, so that no child process spends a test's time on it."""
    from threading import Event

    from qtcheckers.players.player import LocalPlayer

    for name in ("distance", "master"):
        LocalPlayer(catalog().strategy(name), {}).prepare(VARIANTS["classic"].rules, Event())


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    monkeypatch.setattr(window_host, "ALL_NETWORKS", "127.0.0.1")
    monkeypatch.setattr(window_host, "DEFAULT_PORT", 0)
    monkeypatch.setattr(window_host, "BROWSER_PORT", 0)
    adapters = [addresses.Adapter("Wi-Fi", IPv4Interface("127.0.0.1/8"))]
    monkeypatch.setattr(addresses, "own_adapters", lambda: list(adapters))
    return adapters


@pytest.fixture
def serve(no_process_left):
    servers = []
    yield lambda *flags: servers.append(ServerProcess(*flags)) or servers[-1]
    for server in servers:
        server.kill()
