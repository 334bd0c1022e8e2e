"""For Klondike: games of one deck in which a run may always move whole."""
