"""What races and tournaments share: some `changes`, and a `manager` that keeps one to a channel."""
