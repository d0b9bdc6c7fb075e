"""Checking the dice."""
