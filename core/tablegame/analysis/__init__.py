"""What is true of a game, worked out once from what its rules answer."""
