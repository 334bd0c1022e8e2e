"""The table in a terminal: one canvas, under both the line game and the full screen."""
