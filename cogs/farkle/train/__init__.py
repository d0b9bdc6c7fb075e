"""Training on one's own mistakes."""
