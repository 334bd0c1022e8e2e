"""Compiles, links, caches and calls the kernels."""
