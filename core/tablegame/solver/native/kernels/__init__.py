"""The numba kernels that serve every game. Only the process that compiles them imports them."""
