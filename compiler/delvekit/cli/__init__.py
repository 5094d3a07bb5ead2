"""The command line: each command parses, calls and shows."""

from delvekit.cli.launch import main

__all__ = ["main"]
