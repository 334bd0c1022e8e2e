"""What a player starts from: the choice of games, seeds, daily and winnable deals, guides."""
