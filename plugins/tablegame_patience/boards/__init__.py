"""Reads and writes the boards of other patience programs."""
