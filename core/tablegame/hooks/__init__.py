"""What plugins can supply, and how they are found."""
