"""Lessons as assignments for nbgrader: making them, and running what students hand in."""
