"""Moved to checked_rules.py."""

from .checked_rules import after, amount, ask, cost_of, legal_moves, reached

__all__ = ["after", "amount", "ask", "cost_of", "legal_moves", "reached"]
