"""Kernels, their tables, and the tuned solvers that are built on them."""
