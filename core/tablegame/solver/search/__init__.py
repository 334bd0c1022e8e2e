"""Best-first search, which suits every game, and the checking and shortening of lines."""
