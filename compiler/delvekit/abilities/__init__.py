"""The shared vocabulary of abilities."""
