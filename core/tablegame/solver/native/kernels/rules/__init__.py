"""Piles, counters, conditions and goals."""
