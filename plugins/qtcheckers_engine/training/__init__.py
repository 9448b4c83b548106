"""Self-play training: `python -m qtcheckers_engine.training --help`."""
