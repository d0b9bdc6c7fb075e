"""The lobby that races and tournaments share, and what happens around their messages."""
