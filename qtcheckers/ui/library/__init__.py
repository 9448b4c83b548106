"""Stored games: the Games and People pages, and files elsewhere."""
