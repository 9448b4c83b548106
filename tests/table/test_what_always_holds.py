"""The rules of `docs/architecture.md`, under random commands, drops, silences and restarts."""

import os
import secrets
import shutil
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from qtcheckers import Move
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.record import PERSON, TimeControl
from qtcheckers.library.people import people
from qtcheckers.library.records import Records
from qtcheckers.library.summary import players_in
from qtcheckers.session.keeper import RETRY_SECONDS
from qtcheckers.table import commands
from qtcheckers.table.table import CLOCK_SECONDS
from screens import Party, Screen, named_record
from support import nearly_home, new_game

PRIVATE = "private-note"
STARTS = [
    new_game(players=3),
    nearly_home([0, 2, 4], far=[0, 2, 4]),
    nearly_home([0, 3], far=[0, 3]),
    nearly_home([0, 1, 3, 4], far=[1, 3], side_size=2),
]
CONTROLS = [None, TimeControl(30), TimeControl(20, 2), TimeControl(10, each_move=True)]
FILLED_IN = {
    "set-strategy": {"strategy": "master"},
    "say": {"text": "Hello"},
    "allow-hints": {"is_allowed": True},
}
NOT_DRIVEN = {"play", "sit", "go-to", "set-rules", "set-name", "set-remote", "remove", "close"}
# Who may ever give each command. `test_who_may_do_what.py` has the details.
ROLES = {
    "say": {"host", "guest", "watcher"},
    "set-name": {"host", "guest", "watcher"},
    "sit": {"host", "guest", "watcher"},
    "answer": {"host", "guest", "watcher"},  # a watcher only to withdraw a wish for a seat
    "play": {"host", "guest"},
    "resign": {"host", "guest"},
    "propose": {"host", "guest"},
    "hand-over": {"host", "guest"},
    "set-strategy": {"host", "guest"},
    "stand": {"host", "guest"},
    "ask-hint": {"host", "guest"},
    "pause": {"host"},
    "reseat": {"host"},
    "remove": {"host"},
    "set-remote": {"host"},
    "allow-hints": {"host"},
    "close": {"host"},
    "go-to": {"host alone"},
    "set-rules": {"host alone"},
    "step": {"host alone"},
}
numbers = st.integers(0, 1000)


def pick(items, number):
    items = list(items)
    return items[number % len(items)]


def result(summary):
    players = [(player.seat.name, player.main_player) for player in summary.players]
    return summary.id, summary.moves, summary.finished, summary.winners, players


class TableMachine(RuleBasedStateMachine):
    @initialize(
        start=st.sampled_from(STARTS),
        control=st.sampled_from(CONTROLS),
        is_shared=st.sampled_from([True, True, False]),
        has_computer=st.booleans(),
    )
    def begin(self, start, control, is_shared, has_computer):
        order = start.position.order
        computers = order[2:3] if has_computer else ()
        record = named_record(
            start, computers, order[1:] if is_shared else (), time_control=control
        )
        seats = {c: replace(s, options={"log": PRIVATE}) for c, s in record.seats.items()}
        self.folder = Path(tempfile.mkdtemp(dir="."))
        self.party = Party(self.folder, replace(record, seats=seats))
        self.watcher = Screen(self.party.loop, self.folder / "watcher", "Watcher")
        self.moves_for_others = is_shared
        self.copies = []

    def teardown(self):
        if hasattr(self, "folder"):
            shutil.rmtree(self.folder)

    @property
    def table(self):
        return self.party.table

    @property
    def present(self):
        return self.party.present

    def someone(self, who):
        return pick(self.present, who) if self.present else None

    def facts(self):
        table, state = self.table, self.table.state
        return SimpleNamespace(
            id=state.record.id,
            game=state.game,
            line=state.game.events(),
            seats=dict(state.record.seats),
            players=players_in(state.record),
            is_paused=table.record.is_paused,
            clocks={c: state.time_left(c, table.now) for c in state.record.seats},
            proposal=table.record.proposal,
            members={m.name: m for m in table.roster.listed()},
            movers=[state.tree[n].player for n in range(state.tree.head + 1)],
            record=state.record,
        )

    @contextmanager
    def checking(self, screen=None, command=None, slack=0.01):
        before = self.facts()
        yield before
        after = self.facts()
        # 7. A seat stays its person's, until they stand up or it is given away.
        gives_seats = commands.Stand | commands.Reseat | commands.Sit | commands.SetGame
        if not (isinstance(command, gives_seats) or before.proposal):
            seats = [
                {n: m.corner for n, m in f.members.items() if m.corner} for f in (before, after)
            ]
            assert seats[0] == seats[1]
        if after.id != before.id:
            assert (before.game.end or isinstance(command, commands.SetGame)) and not after.line
            return
        self.check_undo(before, after, screen)
        is_request = isinstance(command, commands.Propose | commands.Answer | commands.GoTo)
        # 2. A finished game is a record, but for a request that has been confirmed or accepted.
        if before.game.end and not (is_request or before.proposal):
            assert (after.line, after.players) == (before.line, before.players)
        # 3. Only a move adds to a clock, also a redone one: its increment, or the next one's time.
        control = after.record.time_control
        if control and not isinstance(command, commands.Play):
            redone = after.game.history()[before.game.move_count :]
            earned = control.seconds if control.each_move else control.increment
            for corner, left in after.clocks.items():
                moves = sum(position.to_move == corner for position, _ in redone)
                assert left <= before.clocks[corner] + moves * earned + slack
        # 4. What people have done to their own seats stands.
        assert set(before.game.retirements) <= set(after.game.retirements)
        # 5. Only the host ends a pause, unless the game ends.
        if before.is_paused and not after.is_paused and not after.game.end:
            assert screen is self.party.host
            assert isinstance(command, commands.Pause | commands.Play)
        # 7. A level changes only as its seat's holder asked; a free seat's, as the host did.
        for corner, seat in after.seats.items():
            if seat.strategy != before.seats[corner].strategy and not before.game.end:
                assert (command.corner, command.strategy) == (corner, seat.strategy)
                is_free = all(member.corner != corner for member in before.members.values())
                is_own = any(s.corner == corner and s.is_yours for s in screen.session.view.seats)
                assert is_own or (is_free and screen is self.party.host)

    def check_undo(self, before, after, screen):
        """4. A guest's own move is taken back only if they agree, or are out of the game."""
        agreed = {*(before.proposal.accepted_by if before.proposal else ())}
        agreed |= {*(screen.view.yours if screen else ())}
        moments = list(enumerate(before.game.moments()))
        for number, moment in moments:
            if isinstance(moment.event, Move) and moment.move_count > after.game.move_count:
                corner = moment.previous.position.to_move
                is_own = (before.movers[number] or before.seats[corner].player) == PERSON
                is_out = after.game.position.team(corner) in after.game.retired
                guests = {m.number for m in after.members.values() if m.corner == corner}
                assert guests <= agreed or is_out or not is_own

    @rule(choices=st.lists(numbers, min_size=1, max_size=5))
    def move(self, choices):
        for choice in choices:
            for screen in [s for s in self.present if s.session.view.offer("play")][:1]:
                position = screen.game.position
                move = pick(sorted(position.legal_moves(), key=position.gain)[-2:], choice)
                command = commands.Play(position.to_move, screen.session.view.moment, move.path)
                with self.checking(screen, command):
                    assert not screen.do(command)

    @rule(
        who=numbers,
        choice=numbers,
        kind=st.sampled_from(["", "propose", "answer", "answer", "resign"]),
    )
    def give_an_offered_command(self, who, choice, kind):
        if screen := self.someone(who):
            offers = [o for o in screen.session.view.commands if o["type"] not in NOT_DRIVEN]
            offer = pick([o for o in offers if o["type"] == kind] or offers, choice)
            command = commands.command_of(offer | FILLED_IN.get(offer["type"], {}))
            if offer in screen.session.view.to_confirm:
                number = self.table.state.number
                screen.session.submit(command)
                assert (screen.doubts.pop(), self.table.state.number) == (command, number)
            with self.checking(screen, command):
                assert not screen.do(command)

    @rule(who=numbers, choice=numbers, corner=st.integers(0, 5))
    def give_a_command_that_is_not_offered(self, who, choice, corner):
        moment = self.table.state.moment
        wishes = [
            *(commands.Resign(corner), commands.HandOver(corner), commands.HandOver(corner, False)),
            *(commands.SetStrategy(corner, "novice"), commands.Pause(False), commands.GoTo()),
            *(commands.Play(corner, moment, (3, 16)), commands.Step(), commands.Answer(1, True)),
        ]
        screen, command = self.someone(who), pick(wishes, choice)
        if screen and not screen.session.allows(command):
            number = self.table.state.number
            assert screen.do(command)
            assert self.table.state.number == number

    @rule(redoes=st.booleans(), one_move=st.booleans())
    def undo_or_redo(self, redoes, one_move):
        host = self.party.host
        if host.session.is_open:
            command = (host.cursor.redo if redoes else host.cursor.undo)(one_move)
            if host.session.allows(command):
                with self.checking(host, command):
                    assert not host.do(command)

    @rule(seconds=st.sampled_from([0.5, 4, 11]))
    def wait(self, seconds):
        with self.checking() as before:
            self.party.loop.wait(seconds)
        # 3. A clock runs only while its owner could move.
        after, mover = self.facts(), before.game.position.to_move
        is_away = any(m.corner == mover and not m.is_present for m in before.members.values())
        is_away = is_away and not before.seats[mover].computer
        is_held = before.is_paused and self.moves_for_others
        if is_away or is_held or not before.game.move_count:
            assert after.clocks == pytest.approx(before.clocks, abs=0.01)

    @rule(who=numbers, silence=st.sampled_from([0, 0, 4, 40]))
    def drop_or_come_back(self, who, silence):
        screen = pick(self.party.screens, who)
        with self.checking() as before:
            if screen.session.is_open:
                screen.connection.silent_since = self.party.loop.time()
                self.party.loop.wait(silence)
                own = [m.corner for m in before.members.values() if m.number in screen.view.yours]
                screen.drop()
                # 3. Time after a guest's last sign of life isn't charged.
                for corner in own:
                    if corner is not None and not before.seats[corner].computer:
                        assert self.facts().clocks[corner] == pytest.approx(
                            before.clocks[corner], abs=0.01
                        )
            else:
                screen.connect(self.table)

    @rule(who=numbers, choice=numbers)
    def take_or_ask_for_a_seat(self, who, choice):
        screen = self.someone(who)
        if screen and screen is not self.party.host:
            offers = [offer for offer in screen.view.commands if offer["type"] == "sit"]
            if offers:
                command = commands.Sit(screen.secret, screen.name, pick(offers, choice)["corner"])
                with self.checking(screen, command):
                    assert not screen.do(command)

    @rule(start=st.sampled_from(STARTS))
    def set_up_another_game(self, start):
        if self.party.host.session.is_open and self.moves_for_others:
            record = named_record(start, guests=start.position.order[1:])
            with self.checking(self.party.host, commands.SetGame(None)):
                self.party.host.session.set_game(record)
            # 6. It needs a yes from each person who is to play in it.
            assert not any(screen.view.moves for screen in self.present)

    @rule()
    def restart(self):
        with self.checking(slack=CLOCK_SECONDS + 0.01) as before:
            self.party.restart()
        assert (self.facts().line, self.facts().is_paused) == (before.line, before.is_paused)

    @rule(who=numbers, node=numbers, choice=numbers, keeps=st.booleans())
    def look(self, who, node, choice, keeps):
        """1. Looking changes nothing."""
        if screen := self.someone(who):
            # Before its first move, a game is saved only for a comment, and then as it stands.
            cursor, results = screen.cursor, [result(s) for s in screen.summaries if s.moves]
            with self.checking() as before:
                cursor.look_at(pick(screen.state.tree.nodes, node), only_tries=not keeps)
                cursor.comment(cursor.number, PRIVATE)
                if cursor.movable and not cursor.is_at_head:
                    cursor.play(pick(cursor.game.position.legal_moves(), choice))
                    cursor.answer(plays_on=False)
                if screen.session.allows(commands.GoTo()) and not cursor.is_at_head:
                    self.party.loop.wait(40)
                cursor.look_at(None)
            assert self.facts().line == before.line
            assert set(map(repr, results)) <= set(map(repr, map(result, screen.summaries)))

    @rule(choice=numbers, plays=st.booleans())
    def save_a_copy_or_open_an_older_one(self, choice, plays):
        """8. A game has one writer. 1. An opened file waits."""
        host = self.party.host
        if host.session.is_open and host.summaries:
            self.copies.append(self.folder / f"copy-{len(self.copies)}.qtc")
            save_game(host.session.record, self.copies[-1])
        if not self.copies:
            return
        other = Screen(self.party.loop, self.folder / "Ann").open(pick(self.copies, choice))
        results = {summary.id: result(summary) for summary in host.summaries}
        game_id, moves = other.state.record.id, other.game.move_count
        assert other.game.end or not other.session.view.offer("play") or other.session.view.moves
        assert not other.state.clock_runs
        other.cursor.comment(0, PRIVATE)
        is_older = game_id in results and results[game_id][1] > moves + 1
        if plays and is_older and other.session.view.moves:
            other.session.play(Move(other.session.view.moves[0]))
            assert other.forks or other.game.moves() == host.game.moves()[: moves + 1]
        other.session.leave()
        assert results.items() <= {s.id: result(s) for s in host.summaries}.items()

    @rule(choices=st.lists(numbers, min_size=1, max_size=2))
    def play_while_the_disk_fails(self, choices):
        """9. What was played is on disk, or a notice says so, and saving is tried again."""
        host = self.party.host
        folder = host.library.folder
        if host.session.is_open and folder.exists():
            line = host.game.events()
            kept = folder.rename(folder.with_name("aside"))
            folder.touch()
            self.move(choices)
            assert host.keeper.failure or host.game.events() == line
            folder.unlink()
            kept.rename(folder)
            self.party.loop.wait(RETRY_SECONDS + 0.1)

    @invariant()
    def each_is_offered_only_what_their_role_may_do(self):
        members = self.facts().members.values()
        for screen in self.present:
            roles = {"watcher"}
            if screen is self.party.host:
                has_guests = any(seen.seat.remote for seen in screen.view.seats)
                roles = {"host"} if has_guests else {"host", "host alone"}
            elif any(m.number in screen.view.yours and m.corner is not None for m in members):
                roles = {"guest"}
            assert all(roles & ROLES[offer["type"]] for offer in screen.view.commands)

    @invariant()
    def rule_6_only_those_in_the_game_have_a_say(self):
        facts = self.facts()
        if facts.proposal and facts.proposal.topic in ("undo", "play-on"):
            out = {corner for side in facts.game.retired for corner in side}
            for member in facts.members.values():
                if member.number in facts.proposal.waiting_for and not member.is_host:
                    assert member.corner is not None and member.corner not in out

    @invariant()
    def rules_9_and_10_everyone_sees_the_same_game_and_it_is_on_disk(self):
        truth = self.facts()
        stored = self.party.store.load(self.party.loop).state
        late = self.watcher.connect(self.table)
        assert stored.game.events() == late.game.events() == truth.line
        late.drop()
        for screen in self.present:
            assert (screen.game.events(), screen.session.view.cells) == (
                truth.line,
                truth.game.position.cells,
            )
            assert not screen.keeper.failure
            if truth.line:
                assert open_game(screen.autosave.writer.path).game.events() == truth.line
            if truth.game.end:
                self.assert_reports_agree(screen)

    def assert_reports_agree(self, screen):
        saved = screen.autosave.writer.path.stem
        (summary,) = (summary for summary in screen.summaries if summary.id == saved)
        assert summary.winners == screen.session.view.result.winners
        assert summary.players == tuple(players_in(screen.state.record))
        for person in people([summary], Records()):
            seats, sides = screen.state.record.seats, screen.game.position.sides
            has_won = person.name in (seats[corner].name for corner in summary.winners)
            is_tie = sum(side[0] in summary.winners for side in sides) > 1
            assert person.wins == (has_won and summary.is_contest and not is_tie)

    @invariant()
    def rule_11_what_is_ones_own_stays_at_home(self):
        for screen in [*self.party.screens, self.watcher]:
            assert not any(PRIVATE in text or "(\\n" in text for text in screen.transcript)
            screen.transcript.clear()
        assert PRIVATE not in self.party.store.table + self.party.store.games


TestTable = TableMachine.TestCase
TestTable.settings = settings(max_examples=40, stateful_step_count=30, phases=[Phase.generate])


@pytest.mark.long
def test_with_fresh_seeds():
    """QTCHECKERS_SEED repeats a run."""
    number = int(os.environ.get("QTCHECKERS_SEED") or secrets.randbits(32))
    print(f"QTCHECKERS_SEED={number}")
    terms = settings(TestTable.settings, derandomize=False, max_examples=120)
    run_state_machine_as_test(seed(number)(TableMachine), settings=terms)
