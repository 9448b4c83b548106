"""A house rule about the way that a marble takes."""

from qtcheckers import HouseRule, Position, Rules, Variant, hookimpl


class OwnLadders(HouseRule):
    """A marble may not jump over an opponent's."""

    def may_jump(self, position: Position, origin: int, over: int, landing: int) -> bool:
        return position.at(over) in position.team(position.owner)


@hookimpl
def qtcheckers_variants() -> list[Variant]:
    return [Variant("own-ladders", "No jumping over opponents.", Rules(), OwnLadders)]
