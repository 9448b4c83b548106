"""A person's best moments, picked from their games."""

from dataclasses import dataclass
from typing import Literal

from .ladder import ladder
from .people import Person


@dataclass(frozen=True)
class Moment:
    kind: Literal["chain", "quickest-win", "strongest-beaten"]
    figure: int  # jumps, rounds or the level's step
    game: str  # its id
    move: int = 0  # the number of the move to show, if it is about one


def best_moments(person: Person) -> list[Moment]:
    """At most one of each kind. Of equals, the latest."""
    chains, wins, levels = [], [], []
    for game, player in person.played:
        if player.longest_chain.jumps:
            chains.append(
                Moment("chain", player.longest_chain.jumps, game.id, player.longest_chain.move)
            )
        if player not in game.winning_players or game.is_tie or not game.winning_round:
            continue
        wins.append(Moment("quickest-win", game.winning_round, game.id))
        for rival in game.players:
            step = None if rival.is_person else ladder().step_of(rival.seat)
            if step and rival.side != player.side and len(rival.moves_by) == 1:
                levels.append(Moment("strongest-beaten", step, game.id))
    best = (
        max(chains, key=_figure, default=None),
        min(wins, key=_figure, default=None),
        max(levels, key=_figure, default=None),
    )
    return [moment for moment in best if moment]


def _figure(moment: Moment) -> int:
    return moment.figure
