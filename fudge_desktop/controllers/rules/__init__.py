"""What the Rules screen shows and changes."""
