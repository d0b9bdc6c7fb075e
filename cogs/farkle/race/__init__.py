"""Races: everybody plays at once, on the same dice."""
