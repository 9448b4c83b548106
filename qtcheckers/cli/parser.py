"""The commands and their flags."""

import argparse
import difflib
import re
from collections.abc import Callable
from importlib import import_module, metadata
from itertools import takewhile
from pathlib import Path
from typing import Any, NoReturn

from ..core.errors import InputError

_EXAMPLES = """\
examples:
  qtcheckers                                      open the window
  qtcheckers SavedGame.CAC                        open a saved game in it
  qtcheckers moves --players 6 --variant super    list the opening moves
  qtcheckers best --strategy expert               ask a strategy for a move
  qtcheckers match club greedy --games 20         compare two strategies
  qtcheckers rate greedy                          find one's rating
  qtcheckers plugins new my-bot                   start a bot of your own
"""
_STRATEGY = "a name or a bot's path, NAME:OPTION=VALUE,... or ccp:COMMAND"
_BOUNDS = re.compile(r"-?[\d.]+(,-?[\d.]+)?")


class _Parser(argparse.ArgumentParser):
    """Reports a mistake as any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def parse(arguments: list[str]) -> argparse.Namespace:
    third_party = "--no-plugins" not in arguments  # allowed anywhere on the line
    arguments = [argument for argument in arguments if argument != "--no-plugins"]
    parser, names = _build()
    first = next((argument for argument in arguments if not argument.startswith("-")), None)
    if first in names or (first is None and arguments):
        chosen = parser.parse_args(_with_bounds(arguments))
    else:
        if first and not Path(first).suffix and not Path(first).exists():
            close = difflib.get_close_matches(first, names, 1)
            hint = f"did you mean {close[0]}?" if close else "see --help"
            raise InputError(f"{first} is neither a command nor a file: {hint}")
        window = _Parser("qtcheckers", add_help=False)
        window.add_argument("file", nargs="?", type=Path)
        window.set_defaults(run=_runner("window", "open_window"), prints=False)
        chosen = window.parse_args(arguments)
    chosen.third_party = third_party
    return chosen


def _with_bounds(arguments: list[str]) -> list[str]:
    """`--sprt` takes only numbers after it, so that a strategy may follow it as well."""
    if "--sprt" not in arguments:
        return arguments
    at = arguments.index("--sprt")
    numbers = list(takewhile(_BOUNDS.fullmatch, arguments[at + 1 : at + 3]))
    return [*arguments[:at], f"--sprt={','.join(numbers)}", *arguments[at + 1 + len(numbers) :]]


def _bounds(text: str) -> bool | tuple[float, float]:
    try:
        low, high = map(float, text.split(",") if "," in text else (0, text or 0))
    except ValueError:
        raise argparse.ArgumentTypeError("write the bounds in Elo, as in 0,40") from None
    return (low, high) if text else True


def _runner(module: str, function: str) -> Callable[[argparse.Namespace], Any]:
    """Imports late, so that no command pays for another's libraries."""
    return lambda chosen: getattr(import_module(f".{module}", __package__), function)(chosen)


def _adder(parser: argparse.ArgumentParser, **options: Any) -> tuple[Any, Callable[..., _Parser]]:
    commands = parser.add_subparsers(metavar="COMMAND", **options)

    def add(name: str, module: str, function: str, summary: str) -> _Parser:
        command: _Parser = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=_runner(module, function), prints=True)
        return command

    return commands, add


def _build() -> tuple[_Parser, list[str]]:
    parser = _Parser(
        "qtcheckers",
        usage="%(prog)s [--no-plugins] [FILE | COMMAND ...]",
        description="Chinese Checkers. Without a command, it opens the window.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    version = f"QtCheckers {metadata.version('qtcheckers')}"
    parser.add_argument("--version", action="version", version=version)
    parser.add_argument("--no-plugins", action="store_true", help="use only the bundled plugins")
    commands, add = _adder(parser, prog="qtcheckers", required=True)

    _add_where(add("moves", "positions", "moves", "list the legal moves"))
    _add_where(add("status", "positions", "status", "say who has finished, as JSON"))
    perft = _add_where(add("perft", "positions", "perft", "count the move sequences of a length"))
    perft.add_argument("depth", type=int)
    _add_json(perft)
    best = _add_where(add("best", "positions", "best", "ask a strategy for its move"))
    _add_strategy(best)
    _add_seconds(best)
    _add_allowance(best)
    best.add_argument("--seed", type=int, default=0)
    analyse = _add_where(
        add("analyse", "positions", "analyse", "show the best moves and their costs")
    )
    analyse.add_argument("--top", type=int, default=3, help="how many moves (default 3)")
    _add_seconds(analyse)
    _add_json(analyse)
    _add_match(add("match", "matches", "match", "play strategies against each other"))
    _add_rate(add("rate", "matches", "rate", "find a strategy's rating, on the levels' scale"))
    _add_json(add("games", "files", "games", "list the library, the newest first"))
    _add_json(add("puzzles", "files", "puzzles", "list the bundled puzzles"))
    show = add("show", "files", "show", "print a saved game's board")
    show.add_argument("file", type=Path)
    _add_json(show)
    convert = add("convert", "files", "convert", "save a game in the format of OUT's suffix")
    convert.add_argument("source", metavar="IN", type=Path)
    convert.add_argument("target", metavar="OUT", type=Path, help=".cac for ChAmiChkrs, else ours")
    _add_force(convert)
    review = add("review", "reviews", "review", "show what each move cost, and the worst habits")
    review.add_argument("files", type=Path, nargs="+", metavar="file")
    review.add_argument("--seconds", type=float, help="for each position")
    review.add_argument("--corner", type=int, choices=range(6), help="count only its habits")
    _add_json(review)
    _add_strategy(add("ccp", "engines", "ccp", "speak CCP on stdin and stdout"))
    _add_json(add("bench", "engines", "bench", "measure the engine's speed and node count"))
    add("compile", "engines", "compile_all", "compile the bundled players now, not at first use")
    _add_network(add)
    _add_plugins(add("plugins", "plugins", "list_plugins", "list, write, check and add plugins"))
    return parser, list(commands.choices)


def _add_json(command: _Parser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _add_force(command: _Parser) -> None:
    command.add_argument("--force", action="store_true", help="replace files that are in the way")


def _add_strategy(command: _Parser) -> None:
    command.add_argument("--strategy", default="master", help=f"{_STRATEGY} (default master)")


def _add_seconds(command: _Parser) -> None:
    command.add_argument("--seconds", type=float, default=1.0, help="thinking time (default 1)")


def _add_allowance(command: _Parser) -> None:
    summary = "by how much an engine or plugin may overrun a move's time (default 1)"
    command.add_argument("--allowance", type=float, metavar="SECONDS", help=summary)


def _add_rules(command: _Parser) -> None:
    command.add_argument("--variant", default="classic", help="the rules (default classic)")
    command.add_argument("--partners", action="store_true", help="opposite seats are a team")
    command.add_argument("--sides", help="corners joined by side, as in 024,135")


def _add_where(command: _Parser) -> _Parser:
    _add_rules(command)
    where = command.add_mutually_exclusive_group()
    where.add_argument("--players", type=int, help="the start for 1 to 6 (default 2)")
    where.add_argument("--position", metavar="TEXT", help="121 holes, and the corner to move")
    return command


def _add_match(match: _Parser) -> None:
    match.add_argument("strategies", metavar="STRATEGY", nargs="*", help=_STRATEGY)
    match.add_argument("--folder", metavar="DIR_OR_ZIP", help="also enter each submission in this")
    match.add_argument("--gauntlet", action="store_true", help="only the first entrant's games")
    match.add_argument("--report", type=Path, metavar="FILE", help="write the results as a page")
    match.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each game")
    match.add_argument("--marks", type=Path, metavar="FILE", help="write a row for each entrant")
    _add_force(match)
    _add_rules(match)
    match.add_argument("--players", type=int, help="seats; more strategies play a round robin")
    match.add_argument("--games", type=int, help="for each table (default 12)")
    sprt = "stop once the stronger of two is clear; the bounds are in Elo (default 0,40)"
    match.add_argument("--sprt", type=_bounds, nargs="?", metavar="LOW,HIGH", help=sprt)
    match.add_argument("--opening", type=int, help="rounds of random moves (default 2; alone 0)")
    match.add_argument("--save", metavar="FOLDER", help="keep the games there, and resume from it")
    _add_playing(match)


def _add_rate(rate: _Parser) -> None:
    rate.add_argument("strategy", metavar="STRATEGY", help=_STRATEGY)
    rate.add_argument("--players", type=int, help="seats (default 2)")
    rate.add_argument("--games", type=int, help="more give a narrower margin (default 72)")
    _add_playing(rate)


def _add_playing(command: _Parser) -> None:
    command.add_argument("--seconds", type=float, help="for each move (default 0.1)")
    command.add_argument("--seed", type=int)
    venue = command.add_mutually_exclusive_group()
    venue.add_argument("--jobs", type=int, help="games at once; 0 for all cores (default 1)")
    venue.add_argument("--cluster", metavar="ADDRESS", help="a Dask scheduler that you trust")
    _add_allowance(command)
    _add_json(command)


def _add_network(add: Callable[..., _Parser]) -> None:
    serve = add("serve", "network", "serve", "hold tables for players on other computers")
    serve.add_argument("--host", default="127.0.0.1", help="to listen on (default 127.0.0.1)")
    serve.add_argument("--port", type=int, help="0 takes a free one (default 7121)")
    serve.add_argument("--folder", type=Path, help="where the tables are kept")
    serve.add_argument("--certificate", type=Path, metavar="PEM", help="speak TLS with this")
    serve.add_argument("--private-key", type=Path, metavar="PEM", help="if that file lacks it")
    serve.add_argument("--plain", action="store_true", help="no TLS, as in a VPN or behind a proxy")
    serve.add_argument("--key-file", type=Path, help="holds a key that it takes to open a table")
    serve.add_argument("--tables", type=int, help="the most tables (default 5000)")
    serve.add_argument("--behind-proxy", action="store_true", help="trust X-Forwarded-For")
    invite = _add_where(add("invite", "network", "invite", "open a table on a server"))
    invite.add_argument("address", metavar="ADDRESS", help="as `serve` prints it")
    invite.add_argument("--key-file", type=Path, help="holds the server's key, if it has one")
    clock = "seconds for each move; or MINUTES+SECONDS for the game and after each move"
    invite.add_argument("--clock", help=clock)
    level = "a level for one of the last seats; repeat it for more"
    invite.add_argument("--computer", action="append", default=[], metavar="LEVEL", help=level)
    invite.add_argument("--hints", action="store_true", help="allow hints")
    join = add("join", "network", "join", "seat a strategy at a table, and play to the end")
    join.add_argument("invitation", metavar="INVITATION")
    join.add_argument("--name", help="for the others to see (default: the strategy)")
    _add_strategy(join)
    _add_seconds(join)
    _add_allowance(join)
    _add_json(join)


def _add_plugins(plugins: _Parser) -> None:
    _, add = _adder(plugins)
    new = add("new", "plugins", "new", "write a working bot and its test")
    new.add_argument("name")
    new.add_argument("--variant", action="store_true", help="a variant with a house rule instead")
    new.add_argument("--folder", type=Path, help="where to (default: the drop-in folder)")
    check = add("check", "plugins", "check", "play a plugin through all that it claims")
    check.add_argument("plugin", metavar="STRATEGY", help=_STRATEGY)
    check.add_argument("--seconds", type=float, default=0.02, help="for each move (default 0.02)")
    engine = add("add-engine", "plugins", "add_engine", "add a program that speaks CCP")
    engine.add_argument("name")
    engine.add_argument("command", help="in quotes, with its arguments")
    _add_allowance(engine)
    add("remove-engine", "plugins", "remove_engine", "forget such a program").add_argument("name")
