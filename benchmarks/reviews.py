"""Whether accuracy rises with the step, and how many marks survive ten times the search."""

import argparse
from statistics import fmean

from qtcheckers.arena import play_match
from qtcheckers.formats import native
from qtcheckers.formats.settings import Settings
from qtcheckers.library.reports import accuracy, own_moves
from qtcheckers.library.verdicts import is_mistake
from qtcheckers.players.catalog import load_catalog
from qtcheckers.players.player import Question, new_player
from qtcheckers.players.reviewing import judge, review_game, seconds_for

STEPS, DEEPER = (1, 5, 8, 12, 16), 10
MARKS_A_GAME = 12  # that are searched again


def measure(players, games, analyst):
    levels = [f"level:step={step}" for step in STEPS]
    tables = [[*levels, "club"]] if players == 6 else [[level, "club"] for level in levels]
    accuracies, survivors = {level: [] for level in levels}, []
    for game in (game for table in tables for game in play_match(table, games=games).games):
        judged = list(review_game(native.from_text(game.saved_game), analyst))
        for corner, level in game.seats.items():
            accuracies.get(level, []).append(accuracy(own_moves(judged, (corner,))))
        marks = [move for move in judged if move.is_mistake]
        for mark in marks[:: len(marks) // MARKS_A_GAME + 1]:
            deeper = judge(
                Question(mark.before.position, DEEPER * seconds_for(len(judged))), analyst
            )
            survivors.append(is_mistake(mark.before, mark.move, deeper.cost(mark.move)))
    figures = ", ".join(f"{level[11:]}: {fmean(found):.0f}%" for level, found in accuracies.items())
    print(f"{players} seats, accuracy by step: {figures}")
    print(f"{players} seats: {sum(survivors)} of {len(survivors)} marks survive", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    games = parser.parse_args().games
    analyst = new_player(load_catalog(Settings(), third_party=False).analyst("classic", 2), {})
    measure(2, games // 2, analyst)
    measure(6, games, analyst)


if __name__ == "__main__":
    main()
