"""The Game Setup panel."""
