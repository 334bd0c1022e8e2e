"""Turns a ruleset's rules into tables, and those into the structs that the kernels read."""
