"""What each command and button does, one feature a module."""
