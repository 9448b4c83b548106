"""Private: saved games, ChAmiChkrs files and settings."""
