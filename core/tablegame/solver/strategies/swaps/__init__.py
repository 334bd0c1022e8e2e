"""For Lonely Ice: games of one kind of swap, whose goal is where the pieces lie."""
