"""What a complete search may leave out, each with its proof."""
