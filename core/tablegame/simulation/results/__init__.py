"""How the games ended: totals, comparisons and the CSV file."""
