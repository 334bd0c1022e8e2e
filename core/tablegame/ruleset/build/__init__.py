"""From a checked document to the parts of a Rulebook."""
