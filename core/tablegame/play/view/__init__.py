"""What a player is shown: the table, its faces, its aids and how pieces travel."""
