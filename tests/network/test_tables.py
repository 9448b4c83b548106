"""What a table does for those who sit at it, and what it refuses."""

import json
import shutil
import socket
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from random import Random

import msgspec
import pytest
from websockets.exceptions import InvalidStatus

from qtcheckers.cli import main
from qtcheckers.formats import native
from qtcheckers.formats.record import Holder, Seat, TimeControl
from qtcheckers.network import limits
from qtcheckers.network.invitations import Invitation
from qtcheckers.referee import FAMILY, State, events
from qtcheckers.table.denials import Denial
from relay import Relay
from servers import Caller
from support import DATA, RELEASE_2, RELEASE_3, nearly_home, run


@dataclass
class Party:
    server: object
    host: Caller
    guest: Caller
    watcher: Caller
    code: str

    @property
    def state(self):
        """As the watcher has heard it."""
        self.watcher.sync()
        return state_of(self.watcher)

    def play(self, who, *path):
        state = self.state
        who.send("play", corner=state.game.position.to_move, moment=state.moment, path=path)
        who.sync()


def state_of(caller):
    for message in caller.heard:
        if message["type"] == "welcome":
            number = message["number"]
            state = State(native.from_text(message["game"]), FAMILY, number, moment=number)
        for event in message.get("events", []):
            state = state.after(msgspec.convert(event, events.Event, str_keys=True))
    return state


@pytest.fixture
def gather(server, call):
    def seat_two(game=None, **terms):
        host = call(server).open(game, **terms).sit("Ann")
        code = host.view["code"]
        guest, watcher = call(server).greet(code).sit("Bob"), call(server).greet(code, "Cy")
        watcher.sync()
        return Party(server, host, guest, watcher, code)

    return seat_two


@pytest.fixture
def party(gather):
    return gather()


def test_nobody_moves_out_of_turn_twice_or_for_another_seat(party):
    moment = party.state.moment
    first = {"corner": 0, "moment": moment, "path": [3, 16]}
    assert party.watcher.ask("play", **first) == Denial.NOT_YOUR_SEAT
    assert party.guest.ask("play", **first) == Denial.NOT_YOUR_SEAT
    assert party.guest.ask("play", corner=3, moment=moment, path=[111, 103]) == (
        Denial.NOT_YOUR_TURN
    )
    assert "leads there" in party.host.ask("play", **first | {"path": [3, 60]})
    party.play(party.host, 3, 16)
    party.play(party.guest, 111, 103)
    assert party.host.ask("play", **first | {"path": [16, 28]}) == Denial.TOO_LATE
    assert party.guest.ask("resign", corner=0) == Denial.NOT_YOUR_SEAT
    assert party.guest.ask("allow-hints", is_allowed=True) == Denial.HOST_ONLY
    assert party.watcher.ask("sit", secret=party.watcher.secret) == Denial.TABLE_FULL
    assert party.state.game.move_count == 2


def damaged(random, message):
    text = json.dumps(message)
    at = random.randrange(len(text))
    odd = [None, -1, 10**30, 1e999, "x" * 400, "a\nb", "\ud800", [], {}, [[[]]], [0] * 500, True]
    return random.choice(
        [
            text[:at],
            text.encode(),
            text[:at] + random.choice('[]{}",\\\0') + text[at:] + "]",
            json.dumps(message | {random.choice([*message, "extra"]): random.choice(odd)}),
            "[" * 30_000,
            '{"type":"say","text":' + "[" * 9 + "]" * 9 + "}",
            json.dumps({"type": "ruled", "event": {"number": 9, "time": 0, "change": message}}),
            json.dumps(message),
        ]
    )


@pytest.mark.parametrize("seed", range(2))
def test_malformed_and_misdirected_messages_change_nothing(party, call, seed):
    party.play(party.host, 3, 16)
    before, random = party.state, Random(seed)
    wishes = [
        {"type": "play", "corner": 0, "moment": before.moment - 1, "path": [3, 16]},
        {"type": "play", "corner": 3, "moment": before.moment, "path": [111, 103]},
        {"type": "resign", "corner": 3},
        {"type": "propose", "topic": "undo", "corner": 0},
        {"type": "hand-over", "corner": 3, "to_computer": True},
        {"type": "pause", "is_paused": True},
        {"type": "remove", "member": 1},
        {"type": "hello", "protocol": 2, "code": party.code, "secrets": ["s" * 22]},
    ]
    for _ in range(10):
        stranger = call(party.server).greet(party.code)
        for _ in range(40):
            stranger.socket.send(damaged(random, random.choice(wishes)))
            assert not stranger.hear("refused")["is_final"]
        stranger.socket.close()
        greeter = call(party.server)
        greeter.socket.send(damaged(random, random.choice(wishes[:-1])))
        assert greeter.hear("refused")["is_final"]
    assert party.state.number == before.number
    party.play(party.guest, 111, 103)
    assert party.state.game.move_count == 2


def test_an_oversized_message_or_a_flood_ends_only_that_connection(party, call):
    large, flooding = (call(party.server).greet(party.code) for _ in range(2))
    large.send("say", text="x" * limits.MOST_MESSAGE_BYTES)
    assert large.is_dropped()
    assert large.socket.close_code == 1009
    with pytest.raises(Exception, match="1000"):
        for _ in range(100_000):
            flooding.send("answer", proposal=0, accepts=True)
    party.play(party.host, 3, 16)
    assert party.state.game.move_count == 1


def test_a_client_that_says_nothing_delays_nobody(party, call):
    with socket.create_connection(("127.0.0.1", party.server.port)) as half_spoken:
        half_spoken.sendall(b"GET / HTTP/1.1\r\n")
        call(party.server)
        party.play(party.host, 3, 16)
        assert party.state.game.move_count == 1


def test_guessing_invitations_is_cut_off_but_a_seat_still_comes_back(party, call):
    reasons = [call(party.server).greet("A" * 10).hear("refused")["reason"] for _ in range(14)]
    assert (reasons[0], reasons[-1]) == (Denial.WRONG_INVITATION, Denial.TOO_MANY_TRIES)
    back = call(party.server)
    back.secret = party.guest.secret
    assert back.greet("", table=party.guest.view["table"]).hear("view")["yours"] == [2]


def test_another_version_and_a_web_page_are_turned_away(server, call):
    assert call(server).ask("hello", protocol=1, novelty=1) == Denial.OTHER_VERSION
    with pytest.raises(InvalidStatus):
        call(server, origin="https://example.org")


def test_a_server_may_take_a_key_and_limit_its_tables(serve, call, tmp_path):
    (tmp_path / "key").write_text("sesame\n")
    server = serve("--key-file", "key", "--tables", 1)
    assert call(server).open(key="open").hear("refused")["reason"] == Denial.WRONG_KEY
    assert call(server).open(key="sesame").hear("view")["code"]
    assert call(server).open(key="sesame").hear("refused")["reason"] == Denial.SERVER_FULL


def test_undo_is_a_request_that_the_others_accept_or_decline(party):
    party.play(party.host, 3, 16)
    for accepts, moves in ((False, 1), (True, 0)):
        party.host.send("propose", topic="undo", corner=0)
        number = party.guest.hear("view", lambda said: said["proposal"])["proposal"]["number"]
        for outsider in (party.host, party.watcher):
            assert outsider.ask("answer", proposal=number, accepts=True) == Denial.NOT_YOUR_SEAT
        party.guest.send("answer", proposal=number, accepts=accepts)
        party.guest.sync()
        assert party.state.game.move_count == moves


def test_a_computer_stands_in_for_one_who_is_away_until_they_return(party, call, compiled):
    assert party.host.ask("hand-over", corner=3) == Denial.NOT_YOUR_SEAT
    party.guest.socket.close()
    party.host.hear("view", lambda said: not said["members"][1]["is_present"])
    party.host.send("hand-over", corner=3)
    party.play(party.host, 3, 16)
    party.host.hear("view", lambda view: len(view["last_moves"]) == 2)
    back = call(party.server)
    back.secret = party.guest.secret
    back.greet(party.code).sync()
    assert (party.state.game.move_count, party.state.seat(3).computer) == (2, False)


def test_someone_who_is_removed_cannot_come_back(party, call):
    party.host.send("remove", member=2)
    assert party.guest.hear("refused")["reason"] == Denial.REMOVED
    back = call(party.server)
    back.secret = party.guest.secret
    table = party.guest.view["table"]
    assert back.greet(party.code, table=table).hear("refused")["reason"] == Denial.WRONG_INVITATION


def test_a_rematch_keeps_the_seats_and_chat_reaches_everyone(gather):
    party = gather(nearly_home([0, 3]))
    party.guest.send("resign", corner=3)
    party.guest.send("say", text="<b>Again?</b>")
    (line,) = party.watcher.hear("view", lambda view: view["chat"])["chat"]
    assert (line["name"], line["text"]) == ("Bob", "<b>Again?</b>")
    party.guest.send("propose", topic="rematch", corner=3)
    number = party.host.hear("view", lambda said: said["proposal"])["proposal"]["number"]
    party.host.send("answer", proposal=number, accepts=True)
    party.host.sync()
    state = party.state
    assert (state.game.end, state.request.seat.name) == (None, "Ann")


def test_the_hosts_clock_rules(gather):
    party = gather(time_control=TimeControl(1, each_move=True))
    party.play(party.host, 3, 16)
    result = party.host.hear("view", lambda view: view["result"])["result"]
    assert result["reason"] == "out-of-time"
    assert party.state.game.winners == (0,)


def test_a_server_plays_no_strangers_strategy_and_stores_no_secret(server, call, home):
    host = call(server).open(seats={3: Seat("green", Holder.STRATEGY, "ccp-engine")}).sit("Ann")
    host.send("play", corner=0, moment=state_of(host).moment, path=[3, 16])
    host.sync()
    host.send("play", corner=3, moment=state_of(host).moment, path=[111, 103])
    host.sync()
    assert state_of(host).game.move_count == 2
    stored = b"".join(path.read_bytes() for path in (home / "server").glob("tables*"))
    assert (b"Ann" in stored, host.secret.encode() in stored) == (True, False)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_sample_of_a_servers_tables_opens_whole(serve, call, home, version):
    (home / "server").mkdir()
    with sqlite3.connect(home / "server" / "tables.sqlite") as database:
        database.executescript((DATA / "formats" / f"tables-{version}.sql").read_text("utf-8"))
        database.execute("UPDATE tables SET touched = ?", [time.time()])
    database.close()
    back = call(serve())
    back.secret = "the-secret-of-this-sample"
    back.greet("KXQ7M2PDAB").sync()
    assert (back.view["yours"], str(state_of(back).game.event)) == ([1], "3-16")


def test_a_server_that_cannot_listen_lets_go_of_its_tables(server, tmp_path, capsys):
    for _ in range(2):
        assert main(["serve", "--port", str(server.port), "--folder", str(tmp_path)]) == 2
        assert "can't listen" in capsys.readouterr().err


@pytest.mark.parametrize("release", [RELEASE_2, RELEASE_3], ids=["2", "3"])
def test_the_table_that_a_release_stored_goes_on_however_long_ago(serve, call, home, release):
    stored = json.loads((release / "table.json").read_text())
    shutil.copytree(release / "server", home / "server")
    with sqlite3.connect(home / "server" / "tables.sqlite") as database:
        database.execute("UPDATE tables SET touched = ?", [time.time() - 30 * 86_400])
    database.close()
    server, players = serve(), {}
    for corner, secret in stored["secrets"].items():
        players[corner] = call(server)
        players[corner].secret = secret
        players[corner].greet(stored["code"])
    view = players["0"].hear("view", lambda view: view["moves"])
    assert [str(move) for move in state_of(players["0"]).game.moves()] == stored["moves"]
    players["0"].send("play", corner=0, moment=view["moment"], path=view["moves"][0])
    assert players["3"].hear("view", lambda view: view["moves"])["to_move"] == 3


def test_a_client_needs_no_rules(gather):
    party = gather(nearly_home([0, 3]))
    for who in (party.host, party.guest):
        who.sync()
        view = who.view if who.view["moves"] else who.hear("view", lambda view: view["moves"])
        assert (len(view["holes"]), len(view["cells"].replace(".", ""))) == (121, 2)
        (target,) = next(seat["target"] for seat in view["seats"] if seat["is_yours"])
        play = next(offer for offer in view["commands"] if offer["type"] == "play")
        path = next(path for path in view["moves"] if path[-1] == target)
        who.send("play", corner=play["corner"], moment=view["moment"], path=path)
    assert party.host.hear("view", lambda view: view["result"])["result"]["winners"] == [0, 3]
    party.guest.send("pause", is_paused=True)
    assert party.guest.hear("refused")["code"] == "host-only"


def test_a_name_or_a_line_past_its_limit_is_refused_with_that_limit(party, call):
    assert party.guest.ask("say", text="x" * 301) == Denial.LINE_TOO_LONG
    assert party.guest.ask("set-name", corner=3, name="x" * 31) == Denial.NAME_TOO_LONG
    stranger = call(party.server).greet(party.code, "x" * 31)
    assert stranger.hear("refused")["reason"] == Denial.NAME_TOO_LONG


def test_a_guest_whose_wifi_goes_silent_is_away_and_does_not_lose_on_time(server, call):
    host = call(server).open(time_control=TimeControl(2, each_move=True)).sit("Ann")
    with closing(Relay(server.port)) as relay:
        Caller(f"ws://127.0.0.1:{relay.port}").greet(host.view["code"]).sit("Bob")
        view = host.hear("view", lambda view: view["moves"])
        relay.go_silent()
        host.send("play", corner=0, moment=view["moment"], path=[3, 16])
        view = host.hear("view", lambda view: "away" in view["waits"] or view["result"])
    assert (view["result"], view["seats"][1]["clock"]) == (None, 2)


def test_invite_sets_a_clock_computers_and_hints(server, call, compiled):
    flags = "--players", 3, "--clock", "5+3", "--computer", "club", "--computer", "level:step=4"
    code = Invitation.parse(run("invite", server.address, *flags, "--hints").stdout.split()[1]).code
    guest = call(server).greet(code).sit()
    record = state_of(guest).record
    assert (record.time_control, guest.view["allows_hints"]) == (TimeControl(300, 3), True)
    assert [seat.player for seat in record.seats.values()] == ["(human)", "club", "level:4"]
    guest.send("play", corner=0, moment=guest.view["moment"], path=[3, 16])
    guest.hear("view", lambda view: len(view["last_moves"]) == 3)


@pytest.mark.parametrize("flags", [["--clock", "soon"], ["--clock", "0"], ["--computer", "bot"]])
def test_invite_refuses_terms_that_it_cannot_set(flags, capsys):
    assert main(["invite", "127.0.0.1:1", *flags]) == 2
    assert flags[0][2:] in capsys.readouterr().err
