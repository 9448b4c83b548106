"""ChAmiChkrs's saved games."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..core import board
from ..core.chamichkrs import VARIANTS
from ..core.errors import IllegalMove, InputError, shorten
from ..core.game import Game, PlayOn, Retire
from ..core.move import PASS, Move
from ..core.paths import EMPTY, LiftedMarble
from ..core.position import Position, can_move, lift
from ..core.tree import Tree
from .cac_header import CLOCKWISE, COUNTER_CLOCKWISE, Header, corner_of, find_header
from .disk import Line
from .record import DEFAULT_LEVEL, LEVELS, DamagedFile, Record, id_from_content

SUFFIX = ".cac"
DEFAULT_NAME = "SavedGame.CAC"
OMISSIONS = SIDE_LINES, COMMENTS, UNDONE, NAMES, CLOCKS = (
    "side lines",
    "comments",
    "which moves were taken back",
    "the players' names",
    "the clocks",
)

_LETTERS = list(VARIANTS)
_POINT = r"\(([+-]?\d{1,3}),([+-]?\d{1,3})\)"
_MOVE = re.compile(rf"(\d)[A-Z]?:((?:{_POINT}-)++{_POINT})")


class _Entry(NamedTuple):
    line: int
    player: int
    path: tuple[int, ...]


def loads(lines: Sequence[Line]) -> Record:
    header, rest = find_header(lines)
    entries, damage = _read_entries(rest)
    direction = _direction(entries)
    early_letter, change_at = _one_change(header, direction, entries)
    variant, seats = VARIANTS[early_letter], header.seats(direction)
    game = Game.begin(variant, Position.start(header.order(direction), variant.rules))

    def record() -> Record:
        content = [str(header), *map(str, game.moves())]
        return Record(Tree.of(game), seats, id=id_from_content(content), date=None)

    for count, entry in enumerate(entries, 1):
        try:
            game = _play(game, entry, direction)
        except InputError as error:
            raise DamagedFile(entry.line, _cause(error), record()) from None
        if count == change_at:
            game = game.apply(VARIANTS[header.letter])
    if damage:
        raise DamagedFile(damage.line, damage.cause, record())
    return record()


def _read_entries(lines: Sequence[Line]) -> tuple[list[_Entry], DamagedFile | None]:
    entries = []
    for line in lines:
        try:
            entries.append(_read_entry(line))
        except InputError as error:
            return entries, DamagedFile(line.number, str(error))
    return entries, None


def _read_entry(line: Line) -> _Entry:
    text = re.sub("[−–]", "-", "".join(line.text.upper().split()))
    match = _MOVE.fullmatch(text)
    if not match:
        if text[0].isdigit() and (not text.endswith(")") or text.count("(") < 2):
            raise InputError(f"the move stops in the middle: {shorten(line.text)}")
        raise InputError(f"expected a move such as '1C: ( 4, 2)-( 2, 2)', not {shorten(line.text)}")
    if not 1 <= int(match[1]) <= 6:
        raise InputError(f"there is no player {match[1]}")
    path = []
    for x, y in re.findall(_POINT, match[2]):
        if (hole := board.hole_at(int(x), int(y))) is None:
            raise InputError(f"({x}, {y}) is off the board")
        path.append(hole)
    return _Entry(line.number, int(match[1]), tuple(path))


def _direction(entries: Sequence[_Entry]) -> int:
    """Players 1 and 4 sit alike either way round; any other's first move shows the direction."""
    for entry in entries:
        if entry.player not in (1, 4):
            home = board.corner_holes(corner_of(entry.player, COUNTER_CLOCKWISE))
            return COUNTER_CLOCKWISE if entry.path[0] in home else CLOCKWISE
    return CLOCKWISE


def _one_change(header: Header, direction: int, entries: Sequence[_Entry]) -> tuple[str, int]:
    """The variant to begin with, and after how many moves it gives way to the header's.

    The variants nest, so one change is enough to explain every move.
    """
    cells = list(Position.start(header.order(direction)).cells)
    letters, early_letter, change_at = _LETTERS[_LETTERS.index(header.letter) :], header.letter, 0
    for count, (_, _, path) in enumerate(entries, 1):
        letter = next((letter for letter in letters if _allows(letter, cells, path)), None)
        if letter is None:
            break
        if letter != header.letter:
            early_letter, change_at = max(early_letter, letter, key=_LETTERS.index), count
        cells[path[-1]], cells[path[0]] = cells[path[0]], EMPTY
    return early_letter, change_at


def _allows(letter: str, cells: list[str], path: Sequence[int]) -> bool:
    if cells[path[0]] == EMPTY:
        return False
    try:
        LiftedMarble(VARIANTS[letter].rules, "".join(cells), path[0]).check_path(path)
    except IllegalMove:
        return False
    return True


def _play(game: Game, entry: _Entry, direction: int) -> Game:
    corner = corner_of(entry.player, direction)
    for _ in game.position.order:
        if game.end:  # neither a first finish nor a lack of progress cuts a file short
            game = game.apply(PlayOn())
        if game.position.to_move == corner:
            lift(game.position, entry.path[0]).check_path(entry.path)
            return game.apply(Move(entry.path))
        if can_move(game.position):
            break
        game = game.apply(PASS)
    due = next(n for n in range(1, 7) if corner_of(n, direction) == game.position.to_move)
    raise InputError(f"it is player {due}'s turn, not player {entry.player}'s")


def _cause(error: InputError) -> str:
    if isinstance(error, IllegalMove) and error.at is not None:
        return f"at {board.coordinates(error.at)}: {error}"
    return str(error)


def dumps(record: Record) -> str:
    """The whole main line. Raises InputError for a game that the format can't hold."""
    game = record.tree[record.tree.end_of_line()].game
    moments = game.moments()
    start = moments[0].position
    letters = {variant.rules: letter for letter, variant in VARIANTS.items()}
    direction = CLOCKWISE if start.order[1:2] == ((start.order[0] + 1) % 6,) else COUNTER_CLOCKWISE
    players = {corner_of(player, direction): player for player in range(1, 7)}
    _check_fits(moments, direction)
    seats = [record.seats[corner] for corner in players]
    levels = [seat.strategy for seat in sorted(seats, key=lambda seat: not seat.computer)]
    header = Header(
        players[start.order[0]],
        LEVELS.index(next((name for name in levels if name in LEVELS), DEFAULT_LEVEL)) + 1,
        letters[game.position.rules],
        "".join("A" if seat.computer else "H" for seat in seats),
    )
    labels = {
        hole: f"{player}{letter}"
        for corner, player in players.items()
        for letter, hole in zip("ABCDEFGHIJ", start.marbles(corner), strict=True)
    }
    lines = [str(header)]
    for move in game.moves():
        if not move.is_pass:
            labels[move.destination] = label = labels.pop(move.origin)
            points = ("({:2},{:2})".format(*board.coordinates(hole)) for hole in move.path)
            lines.append(f"{label}: {'-'.join(points)}")
    return "\n".join([*lines, ""])


def left_out(record: Record) -> list[str]:
    """What our own format would keep of this game, and ChAmiChkrs's doesn't."""
    nodes = record.tree.nodes.values()
    kinds = {
        SIDE_LINES: any(len(node.children) > 1 for node in nodes),
        COMMENTS: any(node.comment for node in nodes),
        UNDONE: bool(record.tree[record.tree.head].children),
        NAMES: any(seat.name for seat in record.seats.values()),
        CLOCKS: bool(record.time_control),
    }
    return [kind for kind, is_there in kinds.items() if is_there]


def _check_fits(moments: Sequence[Game], direction: int) -> None:
    start, known = moments[0].position, {variant.rules for variant in VARIANTS.values()}
    foreign = next(
        (m.variant.name for m in moments if m.position.rules not in known or m.variant.house_rule),
        None,
    )
    if len(start.order) != 6:
        lack = f"always has six players, and this game has {len(start.order)}"
    elif len(start.sides) < len(start.order):
        lack = "has no partners or teams, and one colour for each player"
    elif moments[0].free_moves:
        lack = "has no head starts"
    elif any(isinstance(moment.event, Retire) for moment in moments):
        lack = "has no resigning, and no losing on time"
    elif foreign:
        lack = f"knows the variants normal, back-ok and long-ok, but not {foreign}"
    elif start != Position.start(
        [(start.order[0] + direction * n) % 6 for n in range(6)], start.rules
    ):
        lack = "always begins with the opening position, and goes round the board"
    else:
        return
    raise InputError(f"this game can't be saved for ChAmiChkrs, whose format {lack}")
