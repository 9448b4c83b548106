"""Any variant's rules in sentences and examples. The window and the page translate them."""

from enum import StrEnum
from typing import NamedTuple

from .position import Position
from .rules import Rules, widest_gap

Point = tuple[int, int]  # as `coordinates` gives them

TITLES = {
    "classic": "Classic",
    "normal": "No jumping back",
    "back-ok": "No stopping in corners",
    "long-ok": "Long jumps, no stopping in corners",
    "super": "Super",
    "fifteen": "Fifteen marbles",
    "open": "Open board",
    "junior": "Junior",
    "diamond": "Diamond Game",
    "swap": "Swapping",
    "full-target": "Full target",
}


class Sentence(StrEnum):
    GOAL = "Bring your {count} marbles into the opposite corner."
    MOVE = "A move is one step to an empty hole, or a chain of jumps. Nothing is captured."
    LONG_JUMP = (
        "A jump goes over one marble at any distance, with as many empty holes on each side."
    )
    SHORT_JUMP = "A jump goes over an adjacent marble into the empty hole right behind it."
    ANY_DIRECTION = "Jumps may go in any direction."
    NEVER_BACK = "Jumps may go forward or sideways, never back."
    ANY_CORNER = "A move may end in any corner."
    OWN_CORNERS = "A marble may pass through another corner, but not stop there."
    LOCKED = "A marble that has reached its target may not leave it."
    UNLOCKED = "A marble may leave its target again."
    WHOLE_TARGET = "You have finished when your marbles fill the whole target."
    EXCUSED = (
        "Holes that opponents hold or seal off inside your target needn't be filled, "
        "once all your marbles are past the middle."
    )
    SWAPS = "A step may swap places with an opponent's marble in your target."
    FULL_TARGET = "A full target wins, even if opponents' marbles help to fill it."
    WIDEST = "Most empty holes on each side: {count}."
    MOST_JUMPS = "Most jumps in a chain: {count}."
    CLOSED = "A closed hole can't be entered or jumped across."
    HELPING = "A colour that has finished moves for the others of its side."
    LAST_ROUND = "The last round is played out, and all who finish in it win."


class Example(NamedTuple):
    """A move on an open patch of the board, going up."""

    path: list[Point]
    others: list[Point]


def sentences_for(position: Position) -> list[tuple[Sentence, int]]:
    """Each with the number for its `{count}`."""
    rules = position.rules
    applies = {
        Sentence.GOAL: True,
        Sentence.MOVE: True,
        Sentence.LONG_JUMP: rules.long_jumps,
        Sentence.SHORT_JUMP: not rules.long_jumps,
        Sentence.ANY_DIRECTION: rules.backward_jumps,
        Sentence.NEVER_BACK: not rules.backward_jumps,
        Sentence.ANY_CORNER: rules.stop_anywhere,
        Sentence.OWN_CORNERS: not rules.stop_anywhere,
        Sentence.LOCKED: rules.target_lock,
        Sentence.UNLOCKED: not rules.target_lock,
        Sentence.WHOLE_TARGET: rules.blockers_count,
        Sentence.EXCUSED: not rules.blockers_count,
        Sentence.SWAPS: rules.swaps,
        Sentence.FULL_TARGET: rules.full_target_wins,
        Sentence.WIDEST: rules.long_jumps and rules.widest_jump is not None,
        Sentence.MOST_JUMPS: rules.most_jumps is not None,
        Sentence.CLOSED: bool(rules.closed_holes),
        Sentence.HELPING: len(position.sides) < len(position.order),
        Sentence.LAST_ROUND: True,
    }
    counts = {
        Sentence.GOAL: len(rules.home),
        Sentence.WIDEST: rules.widest_jump,
        Sentence.MOST_JUMPS: rules.most_jumps,
    }
    return [(sentence, counts.get(sentence) or 0) for sentence in applies if applies[sentence]]


def examples_for(rules: Rules) -> list[Example]:
    """A step, and then a chain as far as the rules have one."""
    step = Example([(0, 0), (1, -1)], [])
    reach = 2 if widest_gap(rules) else 1
    path = [(0, 2), (0, 2 - 2 * reach), (2, -2 * reach)]
    others = [(0, 2 - reach), (1, 1 - 2 * reach)]
    jumps = 2 if rules.most_jumps is None else min(2, rules.most_jumps)
    return [step, Example(path[: jumps + 1], others[:jumps])] if jumps else [step]


def title_of(name: str, title: str = "") -> str:
    """What people call a variant. The bundled ones have no title in their files."""
    return title if title not in ("", name) else TITLES.get(name, name)
