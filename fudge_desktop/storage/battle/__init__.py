"""The battle file: its history, its shared parts, and SQLite."""
