"""The searches: four that drive the kernels, and one on the Python engine."""
