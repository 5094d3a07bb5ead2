"""Runs a set all the way to a pack, and reports each fault at its source line."""

from delvekit.checks.run import Checked, check_paths, has_errors, open_set

__all__ = ["Checked", "check_paths", "has_errors", "open_set"]
