"""One controller for every front end: commands, pointing, advice, narration, what may be seen."""
