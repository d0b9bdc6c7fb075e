"""The lobby of a race or a tournament."""
