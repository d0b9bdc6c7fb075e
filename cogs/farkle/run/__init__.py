"""The moves on a private board, in the daily challenge and in a race."""
