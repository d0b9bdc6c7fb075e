"""What players see. Each screen is a pure function from state to a `Screen`."""
