"""The searches: three that drive the kernels, and one on the Python engine."""
