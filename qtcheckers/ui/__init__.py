"""Private: the window. The only part of QtCheckers that knows Qt."""
