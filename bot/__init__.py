"""The running service: settings, command line, client, turn manager and storage."""
