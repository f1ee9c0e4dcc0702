"""A result's card, and the panel that answers its question."""
