"""Pieces, zones, positions and moves: plain data."""
