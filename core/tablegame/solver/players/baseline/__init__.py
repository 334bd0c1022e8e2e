"""The random and greedy players."""
