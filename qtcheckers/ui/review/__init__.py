"""Looking back over a game, and setting up a position."""
