"""What controllers of several screens share."""
