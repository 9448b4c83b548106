"""Colours, the style of the controls, and the dragons."""
