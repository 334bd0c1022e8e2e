"""Search, simulated players and hints, for any ruleset."""
