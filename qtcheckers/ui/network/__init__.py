"""Playing with someone on another computer."""
