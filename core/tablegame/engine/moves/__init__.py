"""Lists, explains and makes each kind of move."""
