"""What races and tournaments share: a lobby, and a manager that keeps one to a channel."""
