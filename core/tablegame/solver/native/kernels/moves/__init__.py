"""Lists and makes moves, as the engine does."""
