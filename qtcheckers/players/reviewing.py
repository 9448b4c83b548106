"""Asks an analyst for verdicts: a first look at a position, and a deeper one at a suspect move."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from ..core.move import Move
from ..core.position import Position
from ..formats.record import Record
from ..library.reviews import Judged, Verdict, ends_text, judged_moves
from .local import legal_line
from .player import Player, Question

BEST_MOVES = 3
SECONDS_A_GAME = 6.5
FEWEST_SECONDS, MOST_SECONDS = 0.03, 0.3  # for a position
RECHECK_TIMES = 3  # as long as the first look, and all of it for a few moves


def seconds_for(positions: int) -> float:
    return min(MOST_SECONDS, max(FEWEST_SECONDS, SECONDS_A_GAME / max(1, positions)))


def judge(question: Question, analyst: Player) -> Verdict:
    position, analysis = question.position, analyst.analyse(question)
    moves = sorted(analysis.costs, key=analysis.costs.__getitem__)
    lines = (legal_line(position, analysis.lines.get(m) or [m]) for m in moves[:BEST_MOVES])
    return Verdict(
        {ends_text(move): round(analysis.costs[move], 2) for move in moves},
        tuple(tuple(map(str, line)) for line in lines),
        {corner: round(needs, 2) for corner, needs in analysis.moves_to_finish.items()},
        str(_longest_chain(position)),
    )


def recheck(question: Question, suspect: Judged, analyst: Player) -> Verdict:
    """The verdict, once the move has been searched against the best ones alone."""
    first = suspect.verdict
    rechecked = (*first.rechecked, ends_text(suspect.move))
    moves = [Move.parse(text) for text in (*(line[0] for line in first.lines), *rechecked)]
    deeper = judge(
        replace(question, seconds=RECHECK_TIMES * question.seconds, moves=moves), analyst
    )
    costs = deeper.costs | {m: cost for m, cost in first.costs.items() if m not in deeper.costs}
    return structs.replace(first, costs=costs, lines=deeper.lines, rechecked=rechecked)


def confirmed(question: Question, move: Judged, analyst: Player) -> Judged:
    if not move.needs_recheck:
        return move
    return replace(move, verdict=recheck(question, move, analyst))


def review_game(record: Record, analyst: Player, seconds: float | None = None) -> Iterator[Judged]:
    """Every move of the main line."""
    tree = record.tree
    line = [n for n in tree.onwards() if tree[n].children and not tree[n].game.end]
    questions = {
        n: Question(tree[n].game.position, seconds or seconds_for(len(line))) for n in line
    }
    verdicts = {number: judge(question, analyst) for number, question in questions.items()}
    for move in judged_moves(record, verdicts):
        yield confirmed(questions[tree[move.node].parent or 0], move, analyst)


def _longest_chain(position: Position) -> Move:
    return max(
        position.legal_moves(), key=lambda m: (position.gain(m) > 0, position.gain(m), len(m.path))
    )
