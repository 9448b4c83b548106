"""A game in progress: turn-taking, and the Game Board panel."""
