"""What a player may see and where it lies, for every front end."""
