"""`qtcheckers serve` on loopback: many tables in play, ten times as many idle, and many levels."""

import argparse
import asyncio
import gc
import json
import resource
import ssl
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
import trustme
from long_game import long_game
from websockets.asyncio.client import connect

from qtcheckers import Move, Position
from qtcheckers.arena import play_match
from qtcheckers.network.levels import PAUSE_SECONDS
from qtcheckers.table.record import new_secret

GAME = """QtCheckers game version 4
variant classic
order 0 3
seat 0 guest colour=red
seat 3 guest colour=blue
end
"""
CORNERS = (0, 3)
OPENING_AT_ONCE, MASTER_TABLES, LONG_GAME_MOVES = 50, 100, 4500
AUTHORITY, TRUST = trustme.CA(), ssl.create_default_context()
AUTHORITY.configure_trust(TRUST)


def dial(address):
    return connect(address, proxy=None, max_queue=None, ssl=TRUST if "wss:" in address else None)


async def send(socket, kind, **fields):
    await socket.send(json.dumps({"type": kind, **fields}))


async def hear(socket, condition):
    while not condition(message := json.loads(await socket.recv())):
        if message["type"] == "refused":
            raise RuntimeError(message["reason"])
    return message


def is_view(message):
    return message["type"] == "view"


def has_moves(count):
    return lambda message: is_view(message) and message["move_count"] >= count


async def open_table(address, room):
    """Returns both players' sockets, and the moment of the first move."""
    async with room:
        host, guest = [await dial(address) for _ in CORNERS]
        secrets = new_secret(), new_secret()
        await send(host, "open", protocol=2, game=GAME, secret=secrets[0])
        code = (await hear(host, is_view))["code"]
        await send(guest, "hello", protocol=2, code=code, secrets=secrets[1:])
        await send(guest, "sit", secret=secrets[1], corner=3)
        await send(host, "sit", secret=secrets[0], corner=0, name="Host")
        for socket in (host, guest):
            begun = await hear(socket, lambda message: is_view(message) and not message["waits"])
        return (host, guest), begun["moment"]


async def play(sockets, moment, paths, delay, latencies, pace=1):
    """A move a second. Its latency runs from sending it until the opponent has it."""
    first = time.perf_counter() + delay
    for ply, path in enumerate(paths):
        await asyncio.sleep(first + pace * ply - time.perf_counter())
        mover, opponent = sockets[ply % 2], sockets[1 - ply % 2]
        sent = time.perf_counter()
        await send(mover, "play", corner=CORNERS[ply % 2], moment=moment, path=path)
        moment = (await hear(opponent, has_moves(ply + 1)))["moment"]
        latencies.append(1000 * (time.perf_counter() - sent))
        await hear(mover, has_moves(ply + 1))


async def open_game(address, game):
    async with dial(address) as host:
        await send(host, "open", protocol=2, game=game, secret=new_secret())
        await hear(host, is_view)


async def play_master(address, seconds, delay, waits):
    """Answers at once, so that the server's levels never rest."""
    await asyncio.sleep(delay)
    game = GAME.replace("3 guest colour=blue", "3 computer colour=blue strategy=master")
    position, end = Position.start(), time.perf_counter() + seconds
    async with dial(address) as host:
        await send(
            host, "open", protocol=2, game=game.replace("0 guest", "0 human"), secret=new_secret()
        )
        view = await hear(host, is_view)
        while time.perf_counter() < end and not position.finished:
            move = max(position.legal_moves(), key=position.gain)
            sent = time.perf_counter()
            await send(host, "play", corner=0, moment=view["moment"], path=move.path)
            view = await hear(host, has_moves(view["move_count"] + 2))
            waits.append(1000 * (time.perf_counter() - sent))
            position = position.play(move).play(Move(view["last_moves"][-1]))


def summarise(what, times):
    slowest = f"99% {quantiles(times, n=100, method='inclusive')[-1]:.1f}, most {max(times):.1f}"
    print(f"{len(times)} {what}: median {median(times):.1f} ms, {slowest}", flush=True)


async def measure_levels(address, seconds):
    await play_master(address, 1, 0, [])  # which loads the engine
    waits, random = [], Random(0)
    await asyncio.gather(
        *(play_master(address, seconds, random.random(), waits) for _ in range(MASTER_TABLES))
    )
    summarise(f"replies of {MASTER_TABLES} masters, which pause for {PAUSE_SECONDS} s", waits)


async def measure(address, server, chosen, paths):
    async def report(title, work):
        began, used = time.perf_counter(), sum(server.cpu_times()[:2])
        await work
        load = (sum(server.cpu_times()[:2]) - used) / (time.perf_counter() - began)
        print(f"{title}: {server.memory_info().rss / 1e6:.0f} MB, {load:.0%} of a core", flush=True)

    room, random, latencies = asyncio.Semaphore(OPENING_AT_ONCE), Random(0), []
    tables = await asyncio.gather(*(open_table(address, room) for _ in range(chosen.tables)))
    games = (play(*table, paths, random.random(), latencies) for table in tables)
    await report(f"{len(tables)} tables in play", asyncio.gather(*games))
    summarise("moves", latencies)
    text = long_game(GAME, LONG_GAME_MOVES)
    latencies, table = [], await open_table(address, room)
    await asyncio.gather(play(*table, paths, 0, latencies, pace=0.03), open_game(address, text))
    summarise(f"moves while a game of {len(text) // 1000} KB is opened", latencies)
    more = 9 * chosen.tables - 2  # with the last two, ten times as many in all
    tables += await asyncio.gather(*(open_table(address, room) for _ in range(more)))
    await report(f"{len(tables)} tables idle, all connected", asyncio.sleep(chosen.seconds))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--tls", action="store_true")
    parser.add_argument("--levels", action="store_true", help="tables against master, on all cores")
    chosen = parser.parse_args()
    gc.disable()  # a pause of this process, which is a thousand clients, would count as latency
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    (game,) = play_match(["greedy", "greedy"], games=1, opening=0).games
    paths = [[*map(int, move.split("-"))] for move in game.moves[: chosen.seconds]]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "qtcheckers", "serve", "--port=0", "--folder", folder]
        if chosen.tls:
            pem = Path(folder, "server.pem")
            AUTHORITY.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
            command += ["--certificate", pem]
        server = psutil.Popen(command, stdout=subprocess.PIPE, text=True)
        try:
            if chosen.levels:
                asyncio.run(measure_levels(server.stdout.readline().strip(), chosen.seconds))
                return
            own, *others = server.cpu_affinity()
            server.cpu_affinity([own])
            psutil.Process().cpu_affinity(others or [own])
            asyncio.run(measure(server.stdout.readline().strip(), server, chosen, paths))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
