from qtcheckers import Move, Strategy, Turn, distance, hookimpl, opposite, tip


class RearGuard(Strategy):
    """Counts each marble's distance squared, so the stragglers move first."""

    name = "rear-guard"

    def choose(self, turn: Turn) -> Move:
        goal = tip(opposite(turn.position.owner))

        def progress(move: Move) -> float:
            before = distance(move.origin, goal)
            after = distance(move.destination, goal)
            return before**2 - after**2 + turn.random.random()

        return max(turn.moves, key=progress)


@hookimpl
def qtcheckers_strategies() -> list[type[Strategy]]:
    return [RearGuard]
