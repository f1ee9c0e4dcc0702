"""Fields and forms tied to the chosen character's sheet."""
