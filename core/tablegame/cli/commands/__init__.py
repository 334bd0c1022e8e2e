"""One module for each command. No code lives here: the module `list` hides the built-in."""
