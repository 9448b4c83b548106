"""Roles against commands, written out. No expectation here comes from the code."""

import pytest

from qtcheckers.formats import native
from qtcheckers.formats.words import variant_line
from qtcheckers.table import commands as c
from qtcheckers.table.record import SavedGame
from screens import Party, named_record
from support import VARIANTS, new_game, played

# The corners of six seats. Members are numbered from 1, in this order.
HOST, MOVER, OTHER, RESIGNED, AWAY, LEVEL = 0, 1, 2, 3, 4, 5
ROLES = "host", "mover", "other guest", "resigned", "watcher"
ANOTHER = SavedGame(native.dumps(named_record(guests=[3])))
SUPER = variant_line(VARIANTS["super"])

RUNNING = {
    #                                         host  mover other resigned watcher
    "say": (c.Say("Hello"),                    "x     x     x     x        x"),
    "move": ("play",                           ".     x     .     .        ."),
    "resign for the host": (c.Resign(HOST),    "x     .     .     .        ."),
    "resign for the mover": (c.Resign(MOVER),  ".     x     .     .        ."),
    "resign again": (c.Resign(RESIGNED),       ".     .     .     .        ."),
    "resign for one away": (c.Resign(AWAY),    ".     .     .     .        ."),
    "resign for a level": (c.Resign(LEVEL),    ".     .     .     .        ."),
    "go to a move": (c.GoTo(1),                ".     .     .     .        ."),
    "change the rules": (c.SetRules(SUPER),    ".     .     .     .        ."),
    "step": (c.Step(),                         ".     .     .     .        ."),
    "pause": (c.Pause(True),                   "x     .     .     .        ."),
    "end a pause": (c.Pause(False),            "x     .     .     .        ."),
    "undo, the host": (c.Propose("undo", HOST), "x    .     .     .        ."),
    "undo, another": (c.Propose("undo", OTHER), ".    .     x     .        ."),
    "undo, resigned": (c.Propose("undo", RESIGNED), ". .    .     .        ."),
    "rematch": (c.Propose("rematch", HOST),    ".     .     .     .        ."),
    "play on": (c.Propose("play-on", HOST),    ".     .     .     .        ."),
    "hand over one's own": (c.HandOver(OTHER), ".     .     x     .        ."),
    "hand over one away": (c.HandOver(AWAY),   "x     x     x     .        ."),
    "hand over resigned": (c.HandOver(RESIGNED), ".   .     .     .        ."),
    "take a level's seat": (c.HandOver(LEVEL, False), "x . .      .        ."),
    "choose a level's": (c.SetStrategy(LEVEL, "club"), "x . .     .        ."),
    "choose one's own": (c.SetStrategy(OTHER, "club"), ". . x     .        ."),
    "choose a program": (c.SetStrategy(OTHER, "bot"), ".  . .     .        ."),
    "rename a seat": (c.SetName(OTHER, "Zed"), ".     .     x     .        ."),
    "rename a watcher": (c.SetName(None, "Zed"), ".   .     .     .        x"),
    "free a level's seat": (c.SetRemote(LEVEL, True), "x . .      .        ."),
    "take a guest's seat": (c.SetRemote(OTHER, False), ". . .     .        ."),
    "stand up": (c.Stand(OTHER),               ".     .     x     .        ."),
    "unseat": (c.Reseat(3),                    "x     .     .     .        ."),
    "remove": (c.Remove(5),                    "x     .     .     .        ."),
    "allow hints": (c.AllowHints(True),        "x     .     .     .        ."),
    "look elsewhere": (c.Look(True),           "x     .     .     .        ."),
    "leave the board": (c.StepOut(True),       "x     .     .     .        ."),
    "set up another": (c.SetGame(ANOTHER),     "x     .     .     .        ."),
    "close": (c.Close(),                       "x     .     .     .        ."),
    "ask for the rules": (c.Explain(),         "x     x     x     x        x"),
    "ask for the moves": (c.Recall(),          "x     x     x     x        x"),
    "ask for a hint": (c.AskHint(),            ".     .     .     .        ."),
    "pick a marble up": ("trace",              ".     x     .     .        ."),
    "report a fault": ("report-fault",         ".     .     .     .        ."),
    "rule on a move": ("house-rule-answer",    ".     .     .     .        ."),
}  # fmt: skip


@pytest.fixture
def screens(tmp_path):
    """One for each of ROLES."""
    game = played(new_game(players=6), 7)
    party = Party(tmp_path, named_record(game, [LEVEL], [MOVER, OTHER, RESIGNED, AWAY]))
    *guests, away = party.guests
    guests[2].do(c.Resign(RESIGNED))
    away.drop()
    return party.host, *guests, party.arrive("Watcher")


def of_this_moment(kind, screen):
    view = screen.view
    return {
        "play": c.Play(MOVER, view.moment, screen.game.position.legal_moves()[0].path),
        "trace": c.Trace(view.moment, screen.game.position.legal_moves()[0].path[:1]),
        "report-fault": c.ReportFault(MOVER, view.moment),
        "house-rule-answer": c.HouseRuleAnswer(view.moment, ()),
    }[kind]


@pytest.mark.parametrize("name", RUNNING)
def test_in_a_running_game(name, screens):
    """Those who may not are tried first, since they must leave the table as it is."""
    command, marks = RUNNING[name]
    command = of_this_moment(command, screens[0]) if isinstance(command, str) else command
    allowed = dict(zip(screens, (mark == "x" for mark in marks.split()), strict=True))
    before = screens[0].view
    for role, screen in zip(ROLES, screens, strict=True):
        if not allowed[screen]:
            assert screen.do(command), role
    assert screens[0].view is before
    for screen in filter(allowed.get, screens):
        assert screen.do(command) in (None, "The host has closed the table.")
        if name == "hand over one away":
            screens[0].connection.table.set_seat(AWAY, before.seats[AWAY].seat.seat)


def test_the_table_above_has_every_command_but_those_that_are_tested_below():
    kinds = {type(command) for command, _ in RUNNING.values()}
    others = {c.Play, c.Trace, c.ReportFault, c.HouseRuleAnswer, c.Answer, c.Sit, c.AllowBrowsers}
    assert kinds | others == {*c.KINDS, str}


def test_an_undo_is_answered_by_those_in_the_game_and_withdrawn_by_its_asker(screens):
    host, _, other, *_ = screens
    other.do(other.cursor.undo())
    yes, no = (c.Answer(host.view.proposal.number, accepts) for accepts in (True, False))
    assert [screen.session.allows(yes) for screen in screens] == [True, True, False, False, False]
    assert [screen.session.allows(no) for screen in screens] == [True, True, True, False, False]
    assert all(screen.do(yes) for screen in screens[2:])


def test_only_the_seat_of_someone_who_is_away_can_be_asked_for(screens):
    watcher = screens[-1]
    assert [corner for corner in range(6) if not watcher.sit(corner)] == [AWAY]


@pytest.mark.parametrize("command", [c.GoTo(1), c.SetRules(SUPER), c.Step()])
def test_a_host_who_has_every_seat_may_do_more_and_a_watcher_may_not(tmp_path, command):
    party = Party(tmp_path, named_record(played(new_game(), 4)))
    assert party.arrive("Watcher").do(command)
    assert not party.host.do(command)
