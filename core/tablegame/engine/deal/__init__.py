"""From a seed to a position. Nothing here may ever deal differently."""
