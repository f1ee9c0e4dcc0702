"""The campaign's journal.md, which the GM and the app both write in."""
