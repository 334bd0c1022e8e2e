"""For games with a score in points."""
