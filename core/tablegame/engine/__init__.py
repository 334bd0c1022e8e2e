"""Plays by a Rulebook: the deal, legal moves, automatic steps, the outcome and the history."""
