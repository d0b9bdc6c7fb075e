"""Judging finished games in the background, and training on their mistakes."""
