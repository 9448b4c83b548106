"""A real server on loopback, and clients that speak to it by hand."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from qtcheckers.formats import native
from qtcheckers.formats.record import Holder
from qtcheckers.table.record import new_secret
from support import COMMAND, new_game, record_of


class ServerProcess:
    def __init__(self, *flags):
        self._flags, self.port = list(map(str, flags)), 0
        self.start()

    def start(self):
        command = [*COMMAND, "serve", "--port", str(self.port), *self._flags]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.stderr.read()
        self.port = urlsplit(self.address).port

    def kill(self):
        """It must have been alive, and silent."""
        was_alive = self.process.poll() is None
        self.process.kill()
        assert (was_alive, self.process.communicate()) == (True, ("", ""))


class Caller:
    def __init__(self, address, **options):
        self.secret, self.heard = new_secret(), []
        self.socket = connect(address, proxy=None, max_queue=None, **options).__enter__()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def hear(self, kind, condition=lambda message: True):
        """The next such message. A refusal that wasn't expected fails the test."""
        while True:
            message = json.loads(self.socket.recv(60))
            self.heard.append(message)
            if message["type"] == kind and condition(message):
                return message
            assert message["type"] != "refused", message

    def hear_at(self, window, *what):
        """A window's table answers only while that window's event loop runs."""
        with ThreadPoolExecutor(1) as pool:
            heard = pool.submit(self.hear, *what)
            window.wait(heard.done)
            return heard.result()

    def ask(self, kind, **fields):
        """The reason for which that is refused."""
        self.send(kind, **fields)
        return self.hear("refused")["reason"]

    def sync(self):
        """Hears all that was sent so far."""
        self.ask("answer", proposal=-1, accepts=True)

    @property
    def view(self):
        return next(message for message in reversed(self.heard) if message["type"] == "view")

    def open(self, game=None, seats=None, key="", **terms):
        record = replace(record_of(game or new_game(), holder=Holder.GUEST), **terms)
        text = native.dumps(replace(record, seats=record.seats | (seats or {})))
        self.send("open", protocol=2, game=text, secret=self.secret, name="Host", key=key)
        return self

    def greet(self, code, name="Guest", **more):
        self.send("hello", protocol=2, code=code, secrets=[self.secret], name=name, **more)
        return self

    def sit(self, name="Guest"):
        self.send("sit", secret=self.secret, name=name)
        self.sync()
        return self

    def is_dropped(self):
        with suppress(ConnectionClosed):
            while True:
                self.heard.append(json.loads(self.socket.recv(60)))
        return True
