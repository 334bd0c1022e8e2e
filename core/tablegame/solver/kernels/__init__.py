"""The numba kernels. They know no game, only the tables in `layout`.

Only the process that compiles them imports them; `layout` and `structs` are for everyone.
"""
