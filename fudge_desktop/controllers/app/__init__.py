"""What belongs to the app and this computer, not to a campaign."""
