"""Two house rules that data can't say. Both keep a player from blocking another."""

from qtcheckers import (
    CORNERS,
    HouseRule,
    Move,
    Rules,
    Turn,
    Variant,
    corner_holes,
    hookimpl,
    opposite,
    row,
)

LAST_ROUND = 25
HOME_ROWS, SPARE_TURNS = 4, 3


class LeaveHome(HouseRule):
    """All your marbles must have left home by round 25. When time runs short, they go first."""

    def allowed(self, turn: Turn) -> list[Move]:
        position = turn.position
        home = position.rules.home_of(position.owner)
        turns_taken = sum(before.to_move == position.to_move for before, _ in turn.history)
        at_home = home.intersection(position.marbles(position.owner))
        steps_out = sum(HOME_ROWS - row(hole, position.owner) for hole in at_home)
        if turns_taken + steps_out + SPARE_TURNS < LAST_ROUND:
            return turn.moves
        onwards = [move for move in turn.moves if move.origin in home and position.gain(move) > 0]
        outside = [move for move in turn.moves if move.destination not in home]
        return [move for move in onwards if move in outside] or onwards or outside


class JustVisiting(HouseRule):
    """A marble that stops in another player's corner must leave it with your next move."""

    def allowed(self, turn: Turn) -> list[Move]:
        owner = turn.position.owner
        others = (corner for corner in CORNERS if corner not in (owner, opposite(owner)))
        foreign = {hole for corner in others for hole in corner_holes(corner)}
        return [m for m in turn.moves if m.origin in foreign and m.destination not in foreign]


@hookimpl
def qtcheckers_variants() -> list[Variant]:
    return [
        Variant("leave-home", "Everyone leaves home by round 25.", Rules(), house_rule=LeaveHome),
        Variant("visitors", "No staying in others' corners.", Rules(), house_rule=JustVisiting),
    ]
