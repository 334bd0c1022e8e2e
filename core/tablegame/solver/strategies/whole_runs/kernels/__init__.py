"""The search over sets of pieces."""
