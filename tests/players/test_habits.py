"""What ordinary authors do, and expect to work."""

import pytest

from qtcheckers import Move
from qtcheckers.arena import play_match
from qtcheckers.formats.settings import Settings
from qtcheckers.players import sources
from qtcheckers.players.catalog import load_catalog
from qtcheckers.players.player import Question, new_player
from support import GOOD, new_game, played, run, write_bot

pytestmark = pytest.mark.usefixtures("no_process_left", "compiled")


def loaded():
    return load_catalog(Settings(), third_party=True)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.long
def test_a_slow_close_ends_and_a_file_left_open_is_flushed(home, tmp_path, jobs):
    body = f"globals().setdefault('log', open('moves', 'a')).write('x')\n{GOOD}"
    closing = "def close(self): time.sleep(1); open('closed', 'a').write('x')"
    write_bot(home / "plugins", body, prelude=closing)
    (game,) = play_match(["bot"], games=1, jobs=jobs).games
    assert (tmp_path / "closed").read_text() == "x"
    assert len((tmp_path / "moves").read_text()) == len(game.moves)


def test_two_seats_of_one_bot_have_a_log_each(home):
    write_bot(home / "plugins", f"print(turn.position.to_move)\n{GOOD}")
    play_match(["bot", "bot"], games=1)
    assert sorted(log.read_text()[0] for log in (home / "logs").iterdir()) == ["0", "3"]


def test_a_helper_and_a_test_beside_a_bot_are_named_for_what_they_are(home):
    (home / "plugins" / "helper.py").write_text("def best(turn): return turn.moves[0]")
    write_bot(home / "plugins", "import helper\nreturn helper.best(turn)")
    write_bot(home / "plugins", GOOD, "test_bot")
    listing = run("plugins").stdout
    assert sources.SKIPPED_HELPER in listing
    assert sources.SKIPPED_TEST in listing
    assert "FAILED" not in listing


def test_an_option_takes_numpys_numbers(home):
    option = "Option('n', np.int64(2), low=np.int64(1), high=np.inf)"
    write_bot(home / "plugins", GOOD, prelude=f"import numpy as np; options = [{option}]")
    (option,) = loaded().strategy("bot").options
    assert (option.default, option.low, option.read("5000000")) == (2, 1, 5_000_000)


def test_a_spawned_pool_works_in_a_file_with_a_hyphen(home):
    body = (
        "import multiprocessing\n"
        "with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
        "    return turn.moves[pool.apply(Bot.pick)]"
    )
    path = write_bot(home / "plugins", body, "my-bot", prelude="def pick(): return 3")
    path.rename(path.with_name("my-bot.py"))
    player, position = new_player(loaded().strategy("my-bot"), {}), new_game().position
    assert player.choose(Question(position, 100)) == position.legal_moves()[3]
    player.close()


def test_a_strategy_sees_the_game_so_far_also_after_an_undo(home):
    body = f"turn.report(line=[move for _, move in turn.history])\n{GOOD}"
    write_bot(home / "plugins", body)
    player, long = new_player(loaded().strategy("bot"), {}), played(new_game(), 6)
    for game in (long, long.moments()[2].apply(Move([6, 15])), new_game()):
        thoughts = []
        player.choose(Question(game.position, 9, listener=thoughts.append, history=game.history()))
        assert list(thoughts[0].line) == game.moves()
    player.close()
