"""A game on paper: its sheet, its table, its mat and its pieces."""
