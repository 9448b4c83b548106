"""The game in hand, and those who work on it: computers, advisers and the autosave. No widgets."""
