"""Keeping, finding and changing what is in a campaign."""
