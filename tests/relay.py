import socket
import threading
from contextlib import suppress


class Relay:
    """Passes connections on to a port, until it is told to cut one. It records all bytes."""

    def __init__(self, port, is_proxy=False):
        self._is_proxy, self._is_silent = is_proxy, False
        self._listener, self._target = socket.create_server(("127.0.0.1", 0)), ("127.0.0.1", port)
        self.port, self.connections = self._listener.getsockname()[1], []
        self.recorded = bytearray()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self, random):
        with suppress(OSError, IndexError):
            self.connections.pop(random.randrange(6) - 6).shutdown(socket.SHUT_RDWR)

    def cut_all(self):
        cut, self.connections = self.connections, []
        for connection in cut:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def go_silent(self, is_silent=True):
        """As dead Wi-Fi does: nothing passes, and nobody is told."""
        self._is_silent = is_silent

    def close(self):
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                threading.Thread(target=self._carry, args=[near], daemon=True).start()

    def _carry(self, near):
        with suppress(OSError), near, socket.create_connection(self._target) as far:
            self.connections.append(near)
            if self._is_proxy:
                self.recorded += near.recv(1 << 16)
                near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            threading.Thread(target=self._copy, args=[far, near], daemon=True).start()
            self._copy(near, far)

    def _copy(self, source, sink):
        is_dead = False
        with suppress(OSError):
            while data := source.recv(1 << 16):
                self.recorded += data
                is_dead = is_dead or self._is_silent
                if not is_dead:
                    sink.sendall(data)
        with suppress(OSError):
            if not self._is_silent:
                sink.shutdown(socket.SHUT_RDWR)
