"""Searches for particular kinds of game, each whole in one folder."""
