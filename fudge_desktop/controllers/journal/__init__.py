"""The campaign's dated record of fights, awards and notes."""
