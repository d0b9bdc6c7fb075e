"""Getting screens to Discord: in time, in order, and within its limits."""
