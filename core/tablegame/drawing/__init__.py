"""Draws a scene in characters."""
