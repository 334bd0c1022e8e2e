"""Paints a scene into character cells, and remembers what lies where."""
