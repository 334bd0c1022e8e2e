"""For Golf and Black Hole: games in which heaps are played off onto one pile."""
