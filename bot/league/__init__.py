"""A server over time: its days and seasons, and taking things off its record."""
