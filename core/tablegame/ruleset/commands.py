"""The words that players type as commands, which a move's name should not be."""

RESERVED = frozenset(
    {"undo", "redo", "moves", "look", "rules", "help", "save", "quit", "exit", "hint", "solve"}
)
"""A move that is typed by name can't have one of these."""
SHADOWED = frozenset({"restart", "new", "watch", "finish", "wrong", "retry", "guide", "autoplay"})
"""Format 1 lets a move have one of these, and then the word makes the move."""
