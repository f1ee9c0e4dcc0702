"""Stat blocks in the layouts that people paste."""
