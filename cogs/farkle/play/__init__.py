"""A game at a table, from its first roll to its result."""
