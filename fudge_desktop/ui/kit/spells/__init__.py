"""A spell's form, and its table of points."""
