"""The planner: a player that sees what a person sees, and thinks ahead about the rest."""
