import json
from dataclasses import replace

from qtcheckers import Move, distance
from qtcheckers.arena import play_match
from qtcheckers.cli import main
from qtcheckers.formats import native
from qtcheckers.formats.games import save_game
from support import new_game, played_by, record_of, write_rule


def test_review_shows_where_a_game_was_lost(capsys, tmp_path, compiled):
    game = played_by(new_game(), "expert", until=lambda game: game.move_count == 16)
    blunder = min(game.position.legal_moves(), key=game.position.gain)
    save_game(record_of(game.apply(blunder)), path := tmp_path / "game.qtc")
    assert main(["review", str(path), "--seconds", "0.01", "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert max(moves, key=lambda move: move["cost"]) == moves[16]
    assert (moves[16]["corner"], moves[16]["move"]) == (0, str(blunder))
    assert (moves[16]["round"], moves[16]["reason"]) == (9, "retreat")
    assert main(["review", str(path), "--seconds", "0.01"]) == 0
    assert str(blunder) in capsys.readouterr().out
    assert main(["review", str(path), str(path), "--seconds", "0.01", "--json"]) == 0
    both = json.loads(capsys.readouterr().out)
    assert len(both["moves"]) == 34
    assert (both["habits"][0]["name"], both["habits"][0]["chapter"]) == ("going-backwards", "moves")


def test_a_review_and_perft_obey_a_house_rule_and_need_its_plugin(capsys, home, compiled):
    plugin = write_rule(
        home / "plugins",
        "return [m for m in turn.moves if len(m.path) < 3 and distance(*m.path) == 1]",
    )
    (game,) = play_match(["greedy", "greedy"], variant="ours", games=1, opening=0).games
    record = native.from_text(game.saved_game)
    save_game(replace(record, tree=record.tree.as_played(24)), path := home / "game.qtc")
    assert main(["review", str(path), "--seconds", "0.01", "--json"]) == 0
    best = [Move.parse(move["best"]) for move in json.loads(capsys.readouterr().out)["moves"]]
    assert {distance(move.origin, move.destination) for move in best} == {1}
    assert main(["perft", "2", "--variant", "ours"]) == 0
    assert capsys.readouterr().out.split()[0] == "64"
    plugin.unlink()
    assert main(["review", str(path)]) == 2
    assert "plugin" in capsys.readouterr().err
