"""For Poker Squares: games whose score comes from groups of pieces."""
