"""Best-first search, with its costs, transposition table and pruning."""
