"""Takes a seat at a table, and always plays the move that gains most.

python client.py ws://127.0.0.1:7121 KXQ7M-2PDAB
"""

import json
import math
import secrets
import sys
from typing import Any

from websockets.sync.client import connect


def best_path(view: dict[str, Any]) -> list[int]:
    places = {hole: (x + y / 2, y * 0.87) for hole, x, y in view["holes"]}
    target = next(seat["target"] for seat in view["seats"] if seat["corner"] == view["owner"])
    goal = max((places[hole] for hole in target), key=lambda place: math.hypot(*place))

    def gain(path: list[int]) -> float:
        before, after = (math.dist(places[hole], goal) for hole in path[:1] + path[-1:])
        return before**2 - after**2

    return max(filter(None, view["moves"]), key=gain, default=[])


def play(address: str, code: str) -> None:
    secret, answered = secrets.token_urlsafe(24), None
    with connect(address) as socket:

        def send(kind: str, **fields: object) -> None:
            socket.send(json.dumps({"type": kind, **fields}))

        send("hello", protocol=2, code=code.replace("-", ""), secrets=[secret], name="Example")
        send("sit", secret=secret, name="Example")
        for message in map(json.loads, socket):
            if message["type"] == "refused" and message["code"] != "too-late":
                sys.exit(message["reason"])
            if message["type"] != "view":
                continue
            if message["result"]:
                print("The winners:", message["result"]["winners"])
                return
            for offer in message["commands"]:
                if offer["type"] == "answer" and offer["accepts"]:
                    send("answer", proposal=offer["proposal"], accepts=True)
            if message["moves"] and message["moment"] != answered:
                answered = message["moment"]
                send("play", corner=message["to_move"], moment=answered, path=best_path(message))


if __name__ == "__main__":
    play(*sys.argv[1:3])
