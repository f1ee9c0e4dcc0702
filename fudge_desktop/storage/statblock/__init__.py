"""Stat blocks: characters as plain text, in our own layout."""
