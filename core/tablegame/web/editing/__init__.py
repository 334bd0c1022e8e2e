"""The requests of the workshop."""
