"""Private: every game played, the people who played them, and their records."""
