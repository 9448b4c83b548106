"""Hints, the coach, analysis and the lesson."""
