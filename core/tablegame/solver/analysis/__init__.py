"""What a search can use of a ruleset's shape: symmetry, prunings, bounds and the heuristic."""
