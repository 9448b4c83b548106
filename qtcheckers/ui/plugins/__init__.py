"""The plugins that are loaded, and their dialog."""
