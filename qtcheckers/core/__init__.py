"""Private: the rules in plain, immutable Python. `qtcheckers` exports the public names."""
