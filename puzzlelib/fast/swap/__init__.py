"""The fast swap solvers."""
