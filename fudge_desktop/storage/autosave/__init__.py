"""Files of an open campaign, saved as they change, with their earlier versions."""
