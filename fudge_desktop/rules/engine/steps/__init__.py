"""The steps of a round, a module per phase. Each takes a `Worksheet` and rechecks its own conditions."""
