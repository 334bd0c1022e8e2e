"""What a player is told: moves, refusals, how the game stands."""
