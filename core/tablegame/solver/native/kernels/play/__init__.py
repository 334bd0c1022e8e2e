"""Deals and plays whole games, for the simulated players and for learners."""
