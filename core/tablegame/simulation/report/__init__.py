"""The designer's report and its plot."""
