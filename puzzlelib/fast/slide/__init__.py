"""The fast slide solvers."""
