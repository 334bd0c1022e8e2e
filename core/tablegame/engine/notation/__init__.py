"""Moves and boards as people and other programs write them."""
