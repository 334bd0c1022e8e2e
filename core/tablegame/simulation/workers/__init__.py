"""Who plays the games: threads, processes or a cluster."""
