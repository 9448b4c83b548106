"""Reads a game's lines into a tree."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...core.errors import InputError, shorten
from ...core.game import Event, PlayOn, Reason, Retire
from ...core.move import PASS, RECORDED_PASS, Move
from ...core.rules import Variant, check_name, has_old_passes
from ...core.tree import MOST_MOVES, MOST_NODES, ROOT, TOO_LARGE, TOO_LONG, TreeBuilder
from ..disk import Line, split_lines
from ..record import LADDER, PERSON, DamagedFile, Record, id_from_content
from ..words import (
    check_keys,
    read_number,
    read_numbers,
    read_prose,
    read_seconds,
    read_variant,
    split_words,
)
from . import version1
from .terms import HeaderReader
from .writing import VERSION

HEADER = re.compile(r"qtcheckers\s+game\s+version\s+(\d{1,9})", re.IGNORECASE)
MOST_LINES = 4 * MOST_NODES + 1000  # a move may have a comment and two brackets
_EVENTS = ("move", "variant", "play-on", "retire")
_MORE_OF_A_GAME = re.compile(rf"move\s+(\d|pass\b)|{HEADER.pattern}", re.IGNORECASE)


def from_text(text: str) -> Record:
    lines = split_lines(text, MOST_LINES)
    if not lines or not HEADER.fullmatch(lines[0].text):
        raise InputError("it is no saved game")
    return loads(lines)


def loads(lines: Sequence[Line]) -> Record:
    """Reads the lines from the header on."""
    header = HEADER.fullmatch(lines[0].text)
    assert header
    if (version := int(header[1])) > VERSION:
        raise InputError(
            f"a newer QtCheckers saved it, in format {version}; this one reads up to {VERSION}. "
            "Please update"
        )
    _check_size(lines)
    reader = _Reader(version, id_from_content([line.text for line in lines]))
    for line in lines[1:]:
        try:
            reader.read(line.text)
        except InputError as error:
            raise DamagedFile(line.number, str(error), reader.so_far()) from None
    record = reader.so_far()
    if not (record and reader.has_ended):
        cause = "the file is cut short: its last line should be 'end'"
        raise DamagedFile(lines[-1].number, cause, record)
    return record


def _check_size(lines: Sequence[Line]) -> None:
    """Counts without playing, so that a file past a limit is refused at once."""
    length, events, outer = 0, 0, list[int]()
    for _, text in lines:
        if text == "(":
            outer.append(length)
            length -= 1
        elif text == ")" and outer:
            length = outer.pop()
        elif (word := text[:7].lower()).startswith(_EVENTS):
            events += 1
            length += word.startswith("move")
            if length > MOST_MOVES:
                raise InputError(TOO_LONG)
    if events > MOST_NODES + 1 or len(lines) > MOST_LINES:
        raise InputError(TOO_LARGE)


class _Reader:
    """Owns the tree read so far, and the place in it."""

    def __init__(self, version: int, default_id: str) -> None:
        self.has_ended = False
        self._version = version
        self._terms = HeaderReader(version, default_id)
        self._begun: tuple[Record, TreeBuilder] | None = None
        self._at = ROOT
        self._outer: list[int] = []  # where each open side line left off
        self._head: int | None = None
        self._remarks: list[tuple[int, str]] = []

    def read(self, line: str) -> None:
        if line.startswith("#"):
            self._note_remark(line)
            return
        if self.has_ended:
            if _MORE_OF_A_GAME.match(line):  # anything else is a mail's signature, say
                raise InputError("there are more moves after the 'end' line")
            self._note_remark(f"# {line}")
            return
        keyword, *rest = line.split(maxsplit=1)
        match keyword.lower(), rest:
            case "variant", _ if not self._terms.variant:
                self._terms.variant = self._variant(line)
            case word, _ if word in _EVENTS:
                self._read_event(line)
            case "comment", [text]:
                paragraphs = self._tree().nodes[self._at].comment, read_prose(text)
                self._tree().comment(self._at, "\n".join(filter(None, paragraphs)))
            case "(", []:
                self._open_side_line()
            case ")", [] if self._outer:
                self._at = self._outer.pop()
            case "undone", [] if self._head is None and not self._outer:
                self._tree()
                self._head = self._at
            case "end", [] if not self._outer:
                self._tree()
                self.has_ended = True
            case _ if self._begun:
                wanted = "a move or ')'" if self._outer else "a move"
                raise InputError(f"expected {wanted}, not {shorten(line)}")
            case _:
                self._terms.read(line)

    def so_far(self) -> Record | None:
        if not self._begun:
            return None
        record, builder = self._begun
        builder.head = [*self._outer, self._at][0] if self._head is None else self._head
        record = replace(record, tree=builder.build(), remarks=tuple(self._remarks))
        return self._terms.with_clocks(record)

    def _note_remark(self, line: str) -> None:
        on_main_line = self._begun[1].nodes[[*self._outer, self._at][0]] if self._begun else None
        self._remarks.append((on_main_line.game.move_count if on_main_line else 0, line))

    def _tree(self) -> TreeBuilder:
        if not self._begun:
            record = self._terms.record()
            self._begun = record, TreeBuilder(record.tree)
        return self._begun[1]

    def _open_side_line(self) -> None:
        parent = self._tree().nodes[self._at].parent
        if parent is None:
            raise InputError("a side line follows the move in whose place it is played")
        self._outer.append(self._at)
        self._at = parent

    def _variant(self, line: str) -> Variant:
        variant = read_variant(line)
        return version1.upgraded(variant) if self._version == 1 else variant

    def _read_event(self, line: str) -> None:
        words, pairs = split_words(line)
        event: Event
        match words:
            case ["variant", *_]:
                event = self._variant(line)
            case ["move", *holes]:
                event = Move.parse(" ".join(holes))
            case ["retire", corner, reason] if reason in list(Reason):
                event = Retire(read_number(corner), Reason(reason))
            case ["play-on"]:
                event = PlayOn()
            case _:
                raise InputError(f"can't read {shorten(line)}")
        if not isinstance(event, Variant):
            check_keys(pairs, "clock", "finished", "by")
        tree = self._tree()
        declared = read_numbers(pairs.get("finished", "none"))
        if event == PASS and has_old_passes(tree.nodes[self._at].game.position.rules):
            event = RECORDED_PASS
        if self._version == 1:
            declared = version1.declared_by(tree.nodes[self._at].game, event)
        clock = read_seconds(pairs["clock"]) if "clock" in pairs else None
        if (player := pairs.get("by", "")) not in ("", PERSON):
            check_name(player.removeprefix(f"{LADDER}:"))
        self._at = tree.add(self._at, event, declared, clock, player)
