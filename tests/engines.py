"""Firefox and WebKit, each by its own remote protocol: just enough to play a game."""

import http.client
import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import closing, suppress
from itertools import count

import psutil
from websockets.sync.client import connect

from support import wait_until

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
# Nothing but the page is to be reached: all else goes to a proxy that isn't there.
OFFLINE = {"network.proxy.type": 1, "network.proxy.http": "127.0.0.1", "network.proxy.http_port": 9}
OFFLINE |= {"network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": 9}
OFFLINE |= {"network.proxy.failover_direct": False, "network.connectivity-service.enabled": False}


def click_at(x, y):
    steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def end(process):
    for one in [*psutil.Process(process.pid).children(recursive=True), process]:
        with suppress(psutil.NoSuchProcess):
            one.kill()
    process.communicate()


class Firefox:
    def __init__(self, folder):
        (folder / "user.js").write_text(
            "".join(f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in OFFLINE.items())
        )
        command = [FIREFOX, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
        self._process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        address = next(m[0] for line in self._process.stderr if (m := re.search(r"ws://\S+", line)))
        self._socket, self._numbers = connect(f"{address}/session", proxy=None).__enter__(), count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def open(self, link):
        self._ask("browsingContext.navigate", context=self._tab, url=link, wait="complete")

    def evaluate(self, expression):
        terms = {"target": {"context": self._tab}, "awaitPromise": False}
        found = self._ask("script.evaluate", expression=f"JSON.stringify([{expression}])", **terms)
        return json.loads(found["result"]["value"])[0]

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=click_at(x, y))

    def close(self):
        self._socket.close()
        end(self._process)

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(120))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={self._port}"]
        terms = {"HOME": str(folder)}
        self._process = subprocess.Popen(command, env=os.environ | terms, stderr=subprocess.DEVNULL)
        wait_until(self._is_listening)
        self._session = ""
        self._session = "/" + self._ask("", capabilities={})["sessionId"]

    def open(self, link):
        self._ask("/url", url=link)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def click(self, x, y):
        self._ask("/actions", actions=click_at(x, y))

    def close(self):
        end(self._process)

    def _is_listening(self):
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self._port))

    def _ask(self, path, **body):
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as driver:
            driver.request("POST", f"/session{self._session}{path}", json.dumps(body))
            response = driver.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value
