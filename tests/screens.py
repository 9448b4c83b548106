"""Tables and sessions without Qt, threads or real time."""

import heapq
import os
from collections import deque
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest import mock

import msgspec

from qtcheckers import InputError
from qtcheckers.formats.record import Holder
from qtcheckers.library.games import Library
from qtcheckers.library.writer import OpenedFile
from qtcheckers.network import wire
from qtcheckers.network.replica import Replica
from qtcheckers.referee.events import Event
from qtcheckers.session.autosave import Autosave
from qtcheckers.session.cursor import Cursor
from qtcheckers.session.keeper import Keeper
from qtcheckers.session.session import Session
from qtcheckers.table import commands
from qtcheckers.table.connections import Update
from qtcheckers.table.messages import Refused, View, Welcome
from qtcheckers.table.record import Games, Store, TableRecord
from qtcheckers.table.table import Table, opening
from support import greedy_move, new_game, record_of

NAMES = "Ann", "Bob", "Cy", "Dee", "Eve", "Fay"


class FakeLoop:
    """Time passes only in `wait`."""

    def __init__(self):
        self._now, self._timers, self._numbers = 100.0, [], count()
        self._waiting, self._is_busy = deque(), False

    def time(self):
        return self._now

    def call_later(self, delay, callback):
        timer = SimpleNamespace(callback=callback)
        timer.cancel = lambda: setattr(timer, "callback", lambda: None)
        heapq.heappush(self._timers, (self._now + max(delay, 1e-6), next(self._numbers), timer))
        return timer

    def call_soon_threadsafe(self, callback):
        """At once, unless that would be within another such call."""
        self._waiting.append(callback)
        if not self._is_busy:
            self._is_busy = True
            try:
                while self._waiting:
                    self._waiting.popleft()()
            finally:
                self._is_busy = False

    def wait(self, seconds):
        end = self._now + seconds
        while self._timers and self._timers[0][0] <= end:
            self._now, _, timer = heapq.heappop(self._timers)
            self.call_soon_threadsafe(timer.callback)
        self._now = end


class AtOnce:
    """A worker without a thread."""

    def submit(self, job, done=lambda _: None, failed=None):
        try:
            result = job()
        except InputError as error:
            failed(error)
        else:
            done(result)


class MemoryStore(Store):
    """Keeps what a server's disk would, as text."""

    def __init__(self):
        self.table, self.games, self.events, self.time = "", "", [], 0

    def keep(self, table, games):
        self.table, self.games = wire.encode(table), wire.encode(games)

    def add(self, table, events):
        self.events += map(msgspec.json.encode, events)

    def keep_time(self, table, time):
        self.time = time

    def load(self, loop, store=None):
        record = wire.decoder(TableRecord).decode(self.table)
        games = wire.decoder(Games).decode(self.games)
        events = (msgspec.json.decode(text, type=Event) for text in self.events)
        past = [event for event in events if event.number > games.number]
        return Table(record, games, loop, store=store, past=past, time=self.time)


class WiredConnection:
    """Both ends of a socket. Every message goes through its text, which is noted."""

    browser_key, is_private = "", False

    def __init__(self, table, screen, is_host):
        self.table, self._screen, self._is_host = table, screen, is_host
        self._replica, self._soon = Replica(), screen.loop.call_soon_threadsafe
        self._own, self.silent_since = None, None

    def start(self, hear):
        self._hear, screen = hear, self._screen
        self._soon(partial(self.table.admit, self, [screen.secret], screen.name, self._is_host))

    def send(self, command):
        self._replica.note(command)
        sent = wire.decode(wire.encode(command), wire.COMMANDS)
        self._soon(partial(self.table.obey, self, sent))

    def secret_to_sit(self):
        return self._screen.secret

    def close(self, comes_back=False):
        self._hear = lambda heard: None
        self._soon(partial(self.table.part, self))

    def welcome(self, message):
        self._screen.transcript.append(text := wire.encode(message))
        self._soon(partial(self._take_in, wire.decode(text, wire.NEWS)))

    reply = welcome

    def show(self, view, state):
        self.welcome(view)

    def dismiss(self, reason):
        self.welcome(Refused.of(InputError(reason), is_final=True))

    def silence(self):
        return 0 if self.silent_since is None else self._screen.loop.time() - self.silent_since

    def _take_in(self, news):
        if isinstance(news, Welcome):
            self._replica.begin(news)
            if news.previous:
                self._screen.library.catch_up(news.previous.record)
            self._own = self._screen.library.find(news.game.record)
        elif isinstance(news, Refused):
            self._hear(news)
        elif isinstance(news, View):
            self._hear(Update(self._replica.follow(news), news, self._own))


class Screen:
    """One window's models, with a library in that folder."""

    def __init__(self, loop, home, name="Ann"):
        self.loop, self.name, self.secret = loop, name, (name * 22)[:40]
        self.transcript, self.refusals, self.doubts, self.forks = [], [], [], []
        with mock.patch.dict(os.environ, QTCHECKERS_HOME=str(home)):
            self.library = Library()
        self.session, self.keeper = Session(loop), Keeper(AtOnce(), loop)
        self.cursor = Cursor(self.session)
        self.autosave = Autosave(self.session, self.library, self.keeper, loop)
        self.session.refused.connect(self.refusals.append)
        self.session.connection_failed.connect(self.refusals.append)
        self.session.confirmation_needed.connect(lambda command, _: self.doubts.append(command))
        for forked in (self.autosave.forked, self.cursor.forked):
            forked.connect(lambda: self.forks.append(True))

    @property
    def state(self):
        return self.session.state

    @property
    def view(self):
        return self.session.view

    @property
    def game(self):
        return self.state.game

    @property
    def clocks(self):
        return [
            round(self.state.time_left(c, self.session.now), 2) for c in self.state.record.seats
        ]

    @property
    def notices(self):
        return {notice.kind: notice for notice in self.view.notices}

    @property
    def summaries(self):
        return [entry.summary for entry in self.library.entries()]

    def connect(self, table, is_host=False):
        self.connection = WiredConnection(table, self, is_host)
        self.session.connect(self.connection)
        return self

    def drop(self):
        self.session.leave_table()
        self.session.leave()

    def open(self, path, waits=True):
        self.session.open(OpenedFile.read(path), waits)
        return self

    def do(self, command):
        """Returns why it was refused, if it was."""
        assert command
        self.refusals.clear()
        self.session.confirm(command, self.session.link, self.view.game)
        return next(iter(self.refusals), None)

    def sit(self, corner=None):
        return self.do(commands.Sit(self.secret, self.name, corner))

    def answer(self, accepts=True):
        assert not self.do(self.session.offered("answer", accepts=accepts))

    def move(self, times=1):
        """Also for a computer."""
        for _ in range(times):
            move = greedy_move(self.game.position, Random(0))
            assert not self.do(commands.Play(self.view.to_move, self.view.moment, move.path))


def named_record(game=None, computers=(), guests=(), **terms):
    """Ann has the first seat, Bob the second, and so on."""
    record = record_of(game or new_game())
    seats = {
        corner: seat.held_by(Holder.STRATEGY)
        if corner in computers
        else replace(seat, name=name, holder=Holder.GUEST if corner in guests else Holder.PERSON)
        for (corner, seat), name in zip(record.seats.items(), NAMES, strict=False)
    }
    return replace(record, seats=seats, **terms)


class Party:
    """A host, and a guest in each guest's seat, at a table that can be restarted."""

    def __init__(self, folder, record):
        self.loop, self.store, self._folder = FakeLoop(), MemoryStore(), folder
        self.host = Screen(self.loop, folder / "Ann")
        self.host.session.begin(record)
        self.table = Table(*opening(self.host.session.record), self.loop, store=self.store)
        self.screens = [self.host.connect(self.table, is_host=True)]
        self.guests = []
        for corner, seat in record.seats.items():
            if seat.holder is Holder.GUEST:
                self.guests.append(self.arrive(seat.name))
                assert not self.guests[-1].sit(corner)

    @property
    def present(self):
        return [screen for screen in self.screens if screen.session.is_shared]

    def arrive(self, name, device=""):
        screen = Screen(self.loop, self._folder / (name + device), name)
        screen.secret = device + screen.secret
        self.screens.append(screen.connect(self.table))
        return screen

    def restart(self):
        """As after a kill: the table has no chance to note anything."""
        self.table.stop_clock_watch()
        self.table.store = Store()
        self.table.roster.peers.clear()
        self.table = self.store.load(self.loop, self.store)
        for screen in self.present:
            screen.connect(self.table)

    def move(self, times=1):
        for _ in range(times):
            next(screen for screen in self.present if screen.view.offer("play")).move()
