"""The beam, and the lower bound on swaps."""
