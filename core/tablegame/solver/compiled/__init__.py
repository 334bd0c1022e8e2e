"""Tabulates a ruleset, and runs the kernels over its tables."""
