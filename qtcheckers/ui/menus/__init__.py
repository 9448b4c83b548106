"""The menu bar, and what opens from Help."""
