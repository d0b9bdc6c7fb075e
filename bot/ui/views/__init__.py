"""Pieces of messages that several features show. Each is a pure function of what it shows."""
