"""Plays games on a Dask cluster. Drop-in plugins travel there with the match."""

import logging
import secrets
import shutil
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import Any

from distributed import Client, KilledWorker, Security, WorkerPlugin, get_worker
from distributed.comm import resolve_address

from ..core.errors import InputError
from ..players.sources import files_of
from .entrants import Entrant
from .games import Pairing, play_game
from .idle_players import IdlePlayers
from .results import GameResult

CONNECT_SECONDS = 10
MOST_BYTES = 100_000_000


class _SentPlugins(WorkerPlugin):  # type: ignore[misc]
    """Owns a match's plugins on one worker: their files, and their processes between games."""

    def __init__(self, entrants: Iterable[Entrant]) -> None:
        self.name = f"qtcheckers-{secrets.token_hex(8)}"
        self._version = metadata.version("qtcheckers")
        paths: dict[str, Path] = {}
        self._places: dict[Path, str] = {}  # of each plugin and option's file, among those sent
        for number, entrant in enumerate(entrants):
            source = entrant.entry.source
            if source.is_on_disk:
                self._places[source.path] = f"{number}/{source.path.name}"
                for path in files_of(source):
                    paths[f"{number}/{path.relative_to(source.path.parent).as_posix()}"] = path
            for name, path in entrant.option_files.items():
                self._places[path] = f"{number}-{name}/{path.name}"
                paths[self._places[path]] = path
        if sum(path.stat().st_size for path in paths.values()) > MOST_BYTES:
            raise InputError("the plugins are larger than the 100 MB that may travel to a cluster")
        self._files = {name: path.read_bytes() for name, path in paths.items()}

    def setup(self, worker: Any) -> None:
        self._folder = Path(tempfile.mkdtemp(dir=worker.local_directory))
        self._idle = IdlePlayers()
        for name, data in self._files.items():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(data)

    def teardown(self, worker: Any) -> None:
        self._idle.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    def play(self, pairing: Pairing) -> GameResult:
        if (version := metadata.version("qtcheckers")) != self._version:
            raise InputError(f"a worker has QtCheckers {version}, and this is {self._version}")
        seats = {corner: self._unpacked(entrant) for corner, entrant in pairing.seats.items()}
        umpire = pairing.umpire and self._unpacked(pairing.umpire)
        return play_game(replace(pairing, seats=seats, umpire=umpire), self._idle)

    def _unpacked(self, entrant: Entrant) -> Entrant:
        source, options = entrant.entry.source, dict(entrant.options)
        if source.is_on_disk:
            source = replace(source, raw_path=bytes(self._folder / self._places[source.path]))
        for name, value in options.items():
            if isinstance(value, str) and Path(value) in self._places:
                options[name] = str(self._folder / self._places[Path(value)])
        return replace(entrant, entry=replace(entrant.entry, source=source), options=options)


def _play_on_worker(name: str, pairing: Pairing) -> GameResult:
    plugins: _SentPlugins = get_worker().plugins[name]
    return plugins.play(pairing)


def _tls_settings() -> Security:
    """Dask's own settings have the certificates, but it uses them only if told to."""
    security = Security(require_encryption=True)
    try:
        if security.get_connection_args("client")["ssl_context"]:
            return security
    except OSError as error:
        raise InputError(f"the files in Dask's TLS settings can't be used: {error}") from None
    raise InputError("tls:// needs Dask's settings distributed.comm.tls.ca-file and .client.cert")


@contextmanager
def connected(
    address: str, entrants: Iterable[Entrant]
) -> Iterator[tuple[Callable[[Pairing], Future[GameResult]], Callable[[], int]]]:
    """A way to start a game there, and to ask how many it can play at once.

    Dask itself plays a lost worker's games again.
    """
    plugins = _SentPlugins(entrants)
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # a failure gets our one line
    security = _tls_settings() if address.startswith("tls:") else None
    try:
        resolve_address(address)  # a client that failed on this would hang as it is deleted
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False, security=security)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"can't reach a Dask scheduler at {address}: {error}") from None
    try:
        try:
            client.register_plugin(plugins)
        except ImportError as error:
            raise InputError(f"install QtCheckers on the cluster too: {error}") from None
        if not client.nthreads():
            warnings.warn(f"{address} has no worker yet: waiting for one", stacklevel=1)
        executor = client.get_executor(pure=False)
        yield (
            lambda pairing: executor.submit(_play_on_worker, plugins.name, pairing),
            lambda: max(1, sum(client.nthreads().values())),
        )
    except KilledWorker:
        raise InputError("the cluster lost every worker that it gave one game to") from None
    finally:
        with suppress(Exception):
            client.unregister_worker_plugin(plugins.name)
        client.close()
