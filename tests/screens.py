"""Tables and sessions without Qt, threads or real time."""

import heapq
import os
from dataclasses import replace
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest import mock

import msgspec

from qtcheckers import InputError
from qtcheckers.library.games import Library
from qtcheckers.library.writer import OpenedFile
from qtcheckers.network import wire
from qtcheckers.referee.events import Event
from qtcheckers.session.autosave import Autosave
from qtcheckers.session.cursor import Cursor
from qtcheckers.session.session import Session
from qtcheckers.table import commands
from qtcheckers.table.connections import DirectConnection
from qtcheckers.table.store import Store, TableRecord
from qtcheckers.table.table import Table, new_table
from support import greedy_move, new_game, record_of

NAMES = "Ann", "Bob", "Cy", "Dee", "Eve", "Fay"


class FakeLoop:
    """Time passes only in `wait`."""

    def __init__(self):
        self._now, self._timers, self._numbers = 100.0, [], count()

    def time(self):
        return self._now

    def call_later(self, delay, callback):
        timer = SimpleNamespace(callback=callback)
        timer.cancel = lambda: setattr(timer, "callback", lambda: None)
        heapq.heappush(self._timers, (self._now + max(delay, 1e-6), next(self._numbers), timer))
        return timer

    def call_soon_threadsafe(self, callback):
        self.call_later(0, callback)

    def wait(self, seconds):
        end = self._now + seconds
        while self._timers and self._timers[0][0] <= end:
            self._now, _, timer = heapq.heappop(self._timers)
            timer.callback()
        self._now = end


class AtOnce:
    """A worker without a thread."""

    def submit(self, job, done, failed):
        try:
            result = job()
        except InputError as error:
            failed(error)
        else:
            done(result)


class MemoryStore(Store):
    """Keeps what a server's disk would, as text."""

    def __init__(self):
        self.text, self.events, self.time = "", [], 0

    def keep(self, table, events, has_changed):
        self.events += map(msgspec.json.encode, events)
        self.text = wire.encode(table) if has_changed else self.text

    def keep_time(self, table, time):
        self.time = time

    def load(self, loop):
        record = wire.decoder(TableRecord).decode(self.text)
        events = (msgspec.json.decode(text, type=Event) for text in self.events)
        past = [event for event in events if event.number > record.number]
        return Table(record, loop, store=self, past=past, time=self.time)


class WiredConnection(DirectConnection):
    """Every message goes through its text, which is noted."""

    invitation = "somewhere"

    def __init__(self, table, secret, is_host, transcript):
        super().__init__(table, secret, is_host)
        deliver = self._peer.send

        def send(message):
            transcript.append(wire.encode(message))
            deliver(wire.decode(transcript[-1], wire.NEWS))

        self._peer.send = send

    def send(self, command):
        super().send(wire.decode(wire.encode(command), wire.COMMANDS))


class Screen:
    """One window's models, with a library in that folder."""

    def __init__(self, loop, home, name="Ann"):
        self.name, self.transcript, self.refusals, self.doubts, self.forks = name, [], [], [], []
        with mock.patch.dict(os.environ, QTCHECKERS_HOME=str(home)):
            self.library = Library()
        self.session = Session(loop)
        self.cursor = Cursor(self.session)
        self.autosave = Autosave(self.session, self.library, AtOnce(), loop)
        self.session.refused.connect(self.refusals.append)
        self.session.parted.connect(self.refusals.append)
        self.session.doubted.connect(self.doubts.append)
        for forked in (self.autosave.forked, self.cursor.forked):
            forked.connect(lambda: self.forks.append(True))

    @property
    def state(self):
        return self.session.state

    @property
    def game(self):
        return self.state.game

    @property
    def clocks(self):
        return [
            round(self.state.time_left(c, self.session.now), 2) for c in self.state.record.seats
        ]

    @property
    def summaries(self):
        return [entry.summary for entry in self.library.entries()]

    def connect(self, table, is_host=False):
        secret = self.name * 22
        self.session.connect(WiredConnection(table, secret[:40], is_host, self.transcript))
        return self

    def open(self, path, waits=True):
        self.session.open(OpenedFile.read(path), waits)
        return self

    def do(self, command):
        """Returns why it was refused, if it was."""
        assert command
        self.refusals.clear()
        self.session.submit(command, is_confirmed=True)
        return next(iter(self.refusals), None)

    def move(self, times=1):
        """Also for a computer."""
        for _ in range(times):
            view, move = self.session.view, greedy_move(self.game.position, Random(0))
            assert not self.do(commands.Play(view.to_move, view.moment, move.path))


def named_record(game=None, computers=(), guests=(), **terms):
    """Ann has the first seat, Bob the second, and so on."""
    record = record_of(game or new_game())
    seats = {
        corner: replace(seat, computer=True)
        if corner in computers
        else replace(seat, name=name, remote=corner in guests)
        for (corner, seat), name in zip(record.seats.items(), NAMES, strict=False)
    }
    return replace(record, seats=seats, **terms)


class Party:
    """A host, and a guest in each remote seat, at a table that can be restarted."""

    def __init__(self, folder, record):
        self.loop, self.store = FakeLoop(), MemoryStore()
        self.host = Screen(self.loop, folder / "Ann")
        self.host.session.begin(record)
        self.table = Table(new_table(self.host.session.record), self.loop, store=self.store)
        self.host.connect(self.table, is_host=True)
        self.guests = []
        for corner, seat in record.seats.items():
            if seat.remote:
                self.guests.append(Screen(self.loop, folder / seat.name, seat.name))
                self.guests[-1].connect(self.table).session.sit(seat.name, corner)
        self.screens = [self.host, *self.guests]

    def restart(self):
        """As after a kill: the table has no chance to note anything."""
        self.table.close()
        self.table._store = Store()
        present = [screen for screen in self.screens if screen.session.is_open]
        self.table, killed = self.store.load(self.loop), self.table
        killed.roster.peers.clear()
        for screen in present:
            screen.connect(self.table)

    def move(self, times=1):
        for _ in range(times):
            next(
                s for s in self.screens if s.session.is_open and s.session.view.offer("play")
            ).move()
