"""The compiled path's machinery: tables, structs, the general kernels, and compiling."""
