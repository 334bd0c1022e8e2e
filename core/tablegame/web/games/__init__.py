"""The requests of play, and the games that they keep open."""
