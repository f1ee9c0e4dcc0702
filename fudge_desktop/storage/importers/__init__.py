"""Other people's files: stat blocks and maps."""
