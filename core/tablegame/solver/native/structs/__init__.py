"""The C structs that Python fills in and the kernels read."""
