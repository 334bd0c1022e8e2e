"""The local server: HTTP, and who may use it."""
