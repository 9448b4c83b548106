"""One screen's side of a table, without Qt: the game in hand, its notes, advice and the library."""
