"""Homework: a different, equally hard set for each student, and the marking of their answers."""
