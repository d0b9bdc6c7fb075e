"""What people can do in Discord: one extension for each top-level command, and one for events."""
