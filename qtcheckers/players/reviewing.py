"""Asks an analyst for verdicts: a first look at a position, and a deeper one at a suspect move."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from threading import Event

from msgspec import structs

from ..core.allowed import AllowedMoves
from ..core.errors import InputError
from ..core.game import Game
from ..core.move import Move
from ..formats.record import Record
from ..library.verdicts import Judged, Verdict, ends_text, judged_moves
from .entries import Entry
from .house_rules import ruling_on
from .local import legal_line
from .player import Player, Question

NO_PLUGIN = "This game can't be reviewed: the plugin with its house rule is missing or off."
SEVERAL_RULES = "This game can't be reviewed: it went from one house rule in code to another."
BEST_MOVES = 3
SECONDS_A_GAME = 6.5
FEWEST_SECONDS, MOST_SECONDS = 0.03, 0.3  # for a position
RECHECK_TIMES = 3  # as long as the first look, and all of it for a few moves


def seconds_for(positions: int) -> float:
    return min(MOST_SECONDS, max(FEWEST_SECONDS, SECONDS_A_GAME / max(1, positions)))


def umpire_for(record: Record, umpires: Mapping[str, Entry]) -> Entry | None:
    """Of the game's house rule. Without its plugin, a review would name forbidden moves."""
    variants = (node.game.variant for node in record.tree.nodes.values())
    names = {variant.name for variant in variants if variant.house_rule}
    if len(names) > 1:
        raise InputError(SEVERAL_RULES)
    if names - umpires.keys():
        raise InputError(NO_PLUGIN)
    return umpires[names.pop()] if names else None


def ruling_for(game: Game, umpire: Player | None, cancel: Event | None = None) -> AllowedMoves:
    """The rule may have come into the game later, or left it."""
    applies = bool(game.variant.house_rule)
    return ruling_on(umpire if applies else None, game.position, game.history(), cancel)


def question_on(
    game: Game, seconds: float, ruling: AllowedMoves, cancel: Event | None = None
) -> Question:
    """With the moves so far, from which an analyst may read the players."""
    owner = game.position.owner
    return Question(
        game.position,
        seconds,
        cancel=cancel or Event(),
        history=game.history(),
        moves=[*ruling.allowed],
        finishing=[move for move, finished in ruling.allowed.items() if owner in finished],
    )


def judge(question: Question, analyst: Player, among: Sequence[Move] = ()) -> Verdict:
    position = question.position
    analysis = analyst.analyse(replace(question, moves=among or question.moves))
    costs = {move: 0 if move in question.finishing else c for move, c in analysis.costs.items()}
    moves = sorted(costs, key=lambda move: (move not in question.finishing, costs[move]))
    lines = [legal_line(position, analysis.lines.get(m) or [m]) for m in moves[:BEST_MOVES]]
    if listed := {move: move for move in question.moves}:
        lines = [(listed.get(line[0], line[0]),) for line in lines]  # the rule knows no sequel
    return Verdict(
        {ends_text(move): round(costs[move], 2) for move in moves},
        tuple(tuple(map(str, line)) for line in lines),
        {corner: round(needs, 2) for corner, needs in analysis.moves_to_finish.items()},
    )


def recheck(question: Question, suspect: Judged, analyst: Player) -> Verdict:
    """The verdict, once the move has been searched against the best ones alone."""
    first = suspect.verdict
    rechecked = (*first.rechecked, ends_text(suspect.move))
    moves = [Move.parse(text) for text in (*(line[0] for line in first.lines), *rechecked)]
    deeper = judge(replace(question, seconds=RECHECK_TIMES * question.seconds), analyst, moves)
    costs = deeper.costs | {m: cost for m, cost in first.costs.items() if m not in deeper.costs}
    return structs.replace(first, costs=costs, lines=deeper.lines, rechecked=rechecked)


def confirmed(question: Question, move: Judged, analyst: Player) -> Judged:
    if not move.needs_recheck:
        return move
    return replace(move, verdict=recheck(question, move, analyst))


def review_game(
    record: Record, analyst: Player, umpire: Player | None, seconds: float | None = None
) -> Iterator[Judged]:
    """Every move of the main line."""
    tree = record.tree
    line = {n: tree[n].game for n in tree.onwards() if tree[n].children and not tree[n].game.end}
    seconds = seconds or seconds_for(len(line))

    def question(number: int) -> Question:
        return question_on(line[number], seconds, ruling_for(line[number], umpire))

    verdicts = {number: judge(question(number), analyst) for number in line}
    for move in judged_moves(record, verdicts):
        yield confirmed(question(tree[move.node].parent or 0), move, analyst)
