"""What tablegame keeps on disk."""
