"""A loopback stand-in for Discord's gateway and REST API."""
