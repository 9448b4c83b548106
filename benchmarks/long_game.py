"""A game of any length: two marbles go to and fro, and the players play on whenever it ends."""

from dataclasses import replace

from qtcheckers import Move
from qtcheckers.core.game import PlayOn
from qtcheckers.core.tree import Tree
from qtcheckers.formats import native

TO_AND_FRO = (6, 14), (111, 102), (14, 6), (102, 111)


def long_game(header, moves):
    """As a saved game. `header` is one without moves, of two players."""
    record = native.from_text(header)
    game = record.game
    while game.move_count < moves:
        game = game.apply(PlayOn() if game.end else Move(TO_AND_FRO[game.move_count % 4]))
    return native.dumps(replace(record, tree=Tree.of(game)))
