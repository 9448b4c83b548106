"""Writes resources/puzzles.jsonl. Its games are seeded, so a rerun gives the same puzzles."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path
from random import Random

import msgspec

from qtcheckers import Move, Position, distance, kernel, row
from qtcheckers.core.standings import marbles_outside
from qtcheckers.library.puzzles import VARIANTS, Puzzle, chain_puzzle, rows_gained
from qtcheckers_engine.budget import Budget
from qtcheckers_engine.endgame import endgame_for

FILE = Path(__file__).parents[1] / "resources" / "puzzles.jsonl"
SEED = 2026
OF_EACH_KIND, OF_EACH_DIFFICULTY = 80, 12
LONGEST_FINISH = 6
LADDERS_EDGE = 3  # the quiet move must gain this much more than any other beginning

Graded = tuple[int, Puzzle]  # with its difficulty


def positions(random: Random, players: int, variant: str) -> list[Position]:
    """Of one game, played as people do: mostly one of the moves that gain most."""
    game = [Position.start([3] if players == 1 else players, VARIANTS[variant])]
    while not game[-1].finished and len(game) < 70 * players:
        position = game[-1]

        def appeal(move: Move, position: Position = position) -> float:
            return position.gain(move) - row(move.origin, position.owner) / 6 + random.gauss(0, 0.7)

        game.append(position.play(max(kernel.legal_moves(position), key=appeal)))
    random.shuffle(game)
    return [position for position in game if not position.finished]


def twists(position: Position, move: Move) -> int:
    """A jump that leads sideways or back is hard to see."""
    return sum(rows_gained(position, Move(hop)) <= 0 for hop in pairwise(move.path))


def chains(random: Random) -> Iterator[Graded]:
    variant = random.choice(["classic", "classic", "classic", "super"])
    players = random.choice([2, 2, 3, 6])
    for position in positions(random, players, variant):
        puzzle = chain_puzzle(position)
        if puzzle and position.gain(move := Move.parse(puzzle.solution[0])) >= 6:
            clutter = players // 3 + 3 * (variant == "super")
            yield len(move.path) - 3 + 2 * twists(position, move) + clutter, puzzle


def finishes(random: Random) -> Iterator[Graded]:
    endgame = endgame_for(VARIANTS["classic"]).result()
    for start in positions(random, 1, "classic"):
        outside, position, line = marbles_outside(start, start.owner), start, []
        while outside <= 4 and not position.finished and len(line) < LONGEST_FINISH:
            move, _ = endgame.solve(position, LONGEST_FINISH, Budget(lambda: False))
            if not move:
                break
            line.append(position.check(move))
            position = position.play(move)
        jumps = sum(len(move.path) - 2 for move in line)
        if position.finished and len(line) - outside <= 2 and len(line) > 1 and jumps:
            puzzle = Puzzle("finish", "classic", str(start), tuple(map(str, line)))
            yield 3 * len(line) - outside - 4 + jumps, puzzle


def ladders(random: Random) -> Iterator[Graded]:
    """The best two moves begin with a quiet step, whether one counts steps or rows."""
    variant = random.choice(["classic", "classic", "classic", "super"])
    for position in positions(random, 1, variant)[:20]:
        pairs = [
            (first, second)
            for first in kernel.legal_moves(position)
            for second in kernel.legal_moves(position.play(first))
        ]
        gains = {pair: sum(map(position.gain, pair)) for pair in pairs}
        rows = {pair: sum(rows_gained(position, move) for move in pair) for pair in pairs}
        most, most_rows = max(gains.values()), max(rows.values())
        best = [pair for pair in pairs if gains[pair] == most]
        others = [gains[pair] for pair in pairs if distance(*pair[0].path[:2]) > 1]
        if best == [pair for pair in pairs if rows[pair] == most_rows] and (
            most >= max(others, default=most) + LADDERS_EDGE
        ):
            first, second = best[0]
            hiding = 2 * (1 - position.gain(first)) + 3 * (variant == "super")
            puzzle = Puzzle("ladder", variant, str(position), (str(first), str(second)))
            yield len(second.path) + 2 * twists(position, second) + hiding, puzzle


def collect(source) -> list[Graded]:
    """One from a game at most, and not too many that are equally hard."""
    found, difficulties = {}, Counter()
    games = (Random(f"{SEED}/{source.__name__}/{number}") for number in count())
    while len(found) < OF_EACH_KIND:
        for difficulty, puzzle in source(next(games)):
            if difficulties[difficulty] < OF_EACH_DIFFICULTY and puzzle.id not in found:
                found[puzzle.id] = difficulty, puzzle
                difficulties[difficulty] += 1
                break
    return list(found.values())


def main() -> None:
    graded = [entry for source in (chains, finishes, ladders) for entry in collect(source)]
    graded.sort(key=lambda entry: (entry[0], entry[1].id))
    FILE.write_bytes(msgspec.json.Encoder().encode_lines(puzzle for _, puzzle in graded))
    print(sorted(Counter((difficulty, puzzle.kind) for difficulty, puzzle in graded).items()))


if __name__ == "__main__":
    main()
