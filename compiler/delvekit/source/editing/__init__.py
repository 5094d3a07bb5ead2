"""Changing values in a set's files, and leaving every other byte as it was."""
