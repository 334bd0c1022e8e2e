"""The one form that every move is loaded into: choices, conditions and effects, as plain data."""
