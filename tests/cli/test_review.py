import json

from qtcheckers.cli import main
from qtcheckers.formats.games import save_game
from support import new_game, played_by, record_of


def test_review_shows_where_a_game_was_lost(capsys, tmp_path, compiled):
    game = played_by(new_game(), "expert", until=lambda game: game.move_count == 16)
    blunder = min(game.position.legal_moves(), key=game.position.gain)
    save_game(record_of(game.apply(blunder)), path := tmp_path / "game.qtc")
    assert main(["review", str(path), "--seconds", "0.01", "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert max(moves, key=lambda move: move["cost"]) == moves[16]
    assert (moves[16]["corner"], moves[16]["move"]) == (0, str(blunder))
    assert main(["review", str(path), "--seconds", "0.01"]) == 0
    assert str(blunder) in capsys.readouterr().out
