"""Keeps plugins' processes from one game of a match to the next."""

import threading

from ..players.child import CLOSE_SECONDS
from ..players.player import Player
from .entrants import Entrant

MOST_IDLE = 48  # each is a process


class IdlePlayers:
    """Owns the players that no game is using."""

    def __init__(self) -> None:
        self._players: list[Player] = []
        self._lock = threading.Lock()

    def take(self, entrant: Entrant) -> Player:
        with self._lock:
            for player in self._players:
                if (player.entry, player.options) == (entrant.entry, entrant.options):
                    self._players.remove(player)
                    return player
        return entrant.player()

    def give_back(self, player: Player) -> None:
        player.end_game()
        with self._lock:
            self._players.append(player)
            surplus, self._players = self._players[:-MOST_IDLE], self._players[-MOST_IDLE:]
        for oldest in surplus:
            oldest.close()

    def close(self, seconds: float = CLOSE_SECONDS) -> None:
        with self._lock:
            players, self._players = self._players, []
        for player in players:
            player.close(seconds)


IN_THIS_WORKER = IdlePlayers()
