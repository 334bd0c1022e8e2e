"""Which positions to try first. Nothing here can change a verdict."""
