"""Exact chances: of one blow, of an order, and of a whole line-up."""
