"""What every feature needs to talk to Discord, and nothing about any one of them."""
