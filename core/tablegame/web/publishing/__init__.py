"""Writes a game as plain files, which run the same page and the same Python in a browser."""
